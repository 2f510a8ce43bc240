#pragma once

enum {
  VD_IMPORT_MAX_BYTES = 32 * 1024 * 1024,
  VD_IMPORT_MAX_UNPACKED = 256 * 1024 * 1024,
  VD_IMPORT_MAX_ROWS = 100000,
  VD_IMPORT_MAX_LEVELS = 32,
  VD_IMPORT_MAX_COLUMNS = 1024,
  VD_IMPORT_MAX_CELLS = 16000000, /* of all sheets together */
  VD_IMPORT_MAX_SHEETS = 256,
  VD_IMPORT_MAX_TABLES = 1000, /* in one document */
  VD_IMPORT_MAX_MEN = 9999999,
  /* A full table may still have its header, and a title above that. */
  VD_IMPORT_HEADER_ROWS = 50,
};
