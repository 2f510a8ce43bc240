#pragma once

#include "access/vd-access.h"
#include "access/vd-json.h"

/* One run of vedette-cli. A tool fills in both answers, and one of them is printed on success. */
typedef struct {
  const char *path;
  VdRequest *request;   /* The arguments, checked against the tool's parameters. */
  VdDocument *document; /* NULL for a tool that opens the file itself. */
  VdAccess *access;     /* To that document, for the umpire. */
  GString *text;        /* For people. */
  JsonBuilder *json;    /* Inside an open object. */
  gboolean wants_json;  /* A tool that prints its own answer clears this. */
} VdCliCall;

/* A command that only the command line has, beside those of the table of commands. */
typedef struct {
  const char *name;
  gboolean (*run)(VdCliCall *call, GError **error);
  gboolean opens_file_itself;
  const char *summary;   /* Untranslated. */
  const VdParam *params; /* Ends with an empty entry. */
} VdCliTool;

/* Each list ends with an empty entry. */
extern const VdCliTool vd_cli_file_tools[];
extern const VdCliTool vd_cli_rules_tools[];
extern const VdCliTool vd_cli_import_tools[];
extern const VdCliTool vd_cli_map_tools[];
extern const VdCliTool vd_cli_photo_tools[];
extern const VdCliTool vd_cli_print_tools[];
extern const VdCliTool vd_cli_table_tools[];
extern const VdCliTool vd_cli_told_tools[];
extern const VdCliTool vd_cli_secret_tools[];
extern const VdCliTool vd_cli_recovery_tools[];
extern const VdCliTool vd_cli_serve_tools[];

/* Whether a switch was given. */
static inline gboolean vd_cli_switch(const VdCliCall *call, const char *name)
{
  return vd_request_get_flag(call->request, name);
}

/* Undoes the last ruling, or redoes it. */
gboolean vd_cli_take_step(VdCliCall *call, gboolean undo, GError **error);
/* Runs a command of the table on the document, and adds its ruling to both answers. */
gboolean vd_cli_run_request(VdCliCall *call, VdRequest *request, GError **error);

/* Every list of tools; ends with NULL. */
extern const VdCliTool *const vd_cli_tool_lists[];

/* New strings. */
char *vd_cli_help_all(void);
char *vd_cli_help(const VdCliTool *tool);
