#pragma once

/* A new string: the RELAX NG schema that the shapes give, as data/vedette.rng should be. */
char *schema_make(void);
