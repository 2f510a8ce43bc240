#include "phones/vd-http.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "phones/vd-page-files.h"
#include "phones/vd-phone-limits.h"
#include "phones/vd-replies.h"

#include <glib/gi18n.h>
#include <microhttpd.h>

#define SCHEME "http://"
#define PICTURES "/picture/"

enum { HTTP_PORT = 80 };

typedef struct MHD_Connection Connection;

typedef struct {
  VdCall call; /* Its reply has a status once the answer is known. */
  Connection *connection;
  GByteArray *body;
  gboolean packed;
} Request;

struct VdHttp {
  struct MHD_Daemon *daemon;
  GSocket *socket;
  VdExchange *exchange;
  GHashTable *files;
  int port;
  char *origin;
  const Request *upload; /* The one photograph that may be in memory. */
};

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    /* With `no-referrer`, some browsers would send their own posts with a null Origin. */
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static const char *header(const Request *request, const char *name)
{
  return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

static void release_bytes(void *bytes)
{
  g_bytes_unref(bytes);
}

static gboolean takes_gzip(const Request *request)
{
  return strstr(vd_text_or_empty(header(request, "Accept-Encoding")), "gzip") != NULL;
}

/* It keeps the first load small. Later states are not packed, since that would delay them. */
static void pack_first_state(Request *request)
{
  VdCall *call = &request->call;
  if (call->kind != VD_CALL_STATE || call->data == NULL || g_bytes_get_size(call->data) > 0 ||
      call->reply.status != VD_STATUS_OK || !takes_gzip(request))
    return;
  g_autoptr(GBytes) plain = call->reply.body;
  call->reply.body = vd_bytes_pack(plain);
  request->packed = TRUE;
}

static enum MHD_Result send_reply(Request *request)
{
  pack_first_state(request);
  const VdReply *reply = &request->call.reply;
  GBytes *body = reply->body != NULL ? g_bytes_ref(reply->body) : g_bytes_new_static("", 0);
  struct MHD_Response *response = MHD_create_response_from_buffer_with_free_callback_cls(
      g_bytes_get_size(body), (void *)g_bytes_get_data(body, NULL), release_bytes, body);
  for (gsize i = 0; i < G_N_ELEMENTS(HEADERS); i++)
    MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
  if (reply->type != NULL)
    MHD_add_response_header(response, "Content-Type", reply->type);
  if (request->packed)
    MHD_add_response_header(response, "Content-Encoding", "gzip");
  const enum MHD_Result result = MHD_queue_response(request->connection, reply->status, response);
  MHD_destroy_response(response);
  return result;
}

/* A page from elsewhere, or under a name that was pointed at this laptop, gets nothing. */
static gboolean is_foreign(const VdHttp *http, const Request *request)
{
  const char *origin = header(request, "Origin");
  return g_strcmp0(header(request, "Host"), http->origin + strlen(SCHEME)) != 0 ||
         (origin != NULL && !g_str_equal(origin, http->origin));
}

static GBytes *bytes_of(const char *text)
{
  return g_bytes_new(vd_text_or_empty(text), strlen(vd_text_or_empty(text)));
}

/* Whether it is one of the requests that take a key. */
static gboolean route(Request *request, gboolean is_post, const char *path)
{
  VdCall *call = &request->call;
  if (is_post) {
    call->kind = g_str_equal(path, "/photo") ? VD_CALL_PHOTO : VD_CALL_ACT;
    return call->kind == VD_CALL_PHOTO || g_str_equal(path, "/act");
  }
  if (g_str_equal(path, "/state")) {
    call->kind = VD_CALL_STATE;
    call->data =
        bytes_of(MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, "since"));
  } else if (g_str_has_prefix(path, PICTURES)) {
    call->kind = VD_CALL_PICTURE;
    call->data = bytes_of(path + strlen(PICTURES));
  }
  return call->data != NULL;
}

static VdReply find_file(const VdHttp *http, Request *request, const char *path)
{
  const VdPageFile *file = g_hash_table_lookup(http->files, path);
  if (file == NULL)
    return vd_reply_status(VD_STATUS_NOT_FOUND);
  request->packed = takes_gzip(request);
  return (VdReply){VD_STATUS_OK, g_bytes_ref(request->packed ? file->packed : file->plain),
                   file->type};
}

static guint64 body_size(const Request *request)
{
  return g_ascii_strtoull(vd_text_or_empty(header(request, "Content-Length")), NULL, 10);
}

static VdStatus admit(VdHttp *http, Request *request)
{
  VdCall *call = &request->call;
  call->key = g_strdup(vd_text_or_empty(header(request, "Vedette-Key")));
  const VdStatus status = vd_exchange_admit(http->exchange, call->key, call->kind);
  if (status != VD_STATUS_OK)
    return status;
  const gboolean is_photo = call->kind == VD_CALL_PHOTO;
  if (body_size(request) > (is_photo ? VD_PHONE_PHOTO_BYTES : VD_PHONE_ACT_BYTES))
    return VD_STATUS_TOO_LARGE;
  if (is_photo && http->upload != NULL)
    return VD_STATUS_TOO_MANY;
  if (is_photo)
    http->upload = request;
  if (call->data == NULL)
    request->body = g_byte_array_new();
  return VD_STATUS_OK;
}

/* Judges a request by its headers. The reply has no status if it is for the exchange. */
static VdReply judge(VdHttp *http, Request *request, const char *method, const char *path)
{
  const gboolean is_post = g_str_equal(method, "POST");
  if (is_foreign(http, request))
    return (VdReply){VD_STATUS_FOREIGN};
  if ((!is_post && !g_str_equal(method, "GET")) || header(request, "Transfer-Encoding") != NULL)
    return vd_reply_status(VD_STATUS_MALFORMED);
  if (!route(request, is_post, path))
    return is_post ? vd_reply_status(VD_STATUS_NOT_FOUND) : find_file(http, request, path);
  const VdStatus status = admit(http, request);
  return status == VD_STATUS_OK ? (VdReply){0} : vd_reply_status(status);
}

static void resume(VdCall *call)
{
  MHD_resume_connection(((Request *)call)->connection);
}

static enum MHD_Result on_request(void *data, Connection *connection, const char *path,
                                  const char *method, const char *version, const char *part,
                                  size_t *part_size, void **state)
{
  VdHttp *http = data;
  Request *request = *state;
  if (request == NULL) {
    *state = request = g_new(Request, 1);
    *request = (Request){{.resume = resume}, connection};
    request->call.reply = judge(http, request, method, path);
    /* Answering now closes the connection. A small body is read first, or the answer is lost. */
    const gboolean unbounded =
        body_size(request) > VD_PHONE_ACT_BYTES || header(request, "Transfer-Encoding") != NULL;
    return request->call.reply.status != 0 && unbounded ? send_reply(request) : MHD_YES;
  }
  if (*part_size > 0) {
    if (request->body != NULL)
      g_byte_array_append(request->body, (const guint8 *)part, (guint)*part_size);
    *part_size = 0;
    return MHD_YES;
  }
  if (request->call.reply.status != 0)
    return send_reply(request);
  if (request->body != NULL)
    request->call.data = g_byte_array_free_to_bytes(g_steal_pointer(&request->body));
  MHD_suspend_connection(connection);
  vd_exchange_submit(http->exchange, &request->call);
  return MHD_YES;
}

static void on_finished(void *data, Connection *connection, void **state,
                        enum MHD_RequestTerminationCode reason)
{
  VdHttp *http = data;
  Request *request = g_steal_pointer(state);
  if (request == NULL)
    return;
  if (http->upload == request)
    http->upload = NULL;
  g_free(request->call.key);
  g_clear_pointer(&request->call.data, g_bytes_unref);
  g_clear_pointer(&request->call.reply.body, g_bytes_unref);
  g_clear_pointer(&request->body, g_byte_array_unref);
  g_free(request);
}

GSocket *vd_http_listen(const char *address, int port, GError **error)
{
  g_autoptr(GInetAddress) parsed = g_inet_address_new_from_string(address);
  if (parsed == NULL || g_inet_address_get_family(parsed) != G_SOCKET_FAMILY_IPV4 ||
      g_inet_address_get_is_any(parsed)) {
    vd_refuse(error, _("“%s” is not one address of this computer, such as 192.168.1.20."), address);
    return NULL;
  }
  g_autoptr(GSocketAddress) place = g_inet_socket_address_new(parsed, (guint16)port);
  g_autoptr(GSocket) socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, error);
  if (socket == NULL)
    return NULL;
  g_socket_set_listen_backlog(socket, VD_PHONE_CONNECTIONS);
  g_autoptr(GError) cause = NULL;
  if (g_socket_bind(socket, place, TRUE, &cause) && g_socket_listen(socket, &cause))
    return g_steal_pointer(&socket);
  if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    vd_refuse(error, _("Another program, or another game, is using port %d."), port);
  else
    vd_refuse(error, _("The phones cannot be served at %s: %s"), address, cause->message);
  return NULL;
}

static void find_origin(VdHttp *http)
{
  g_autoptr(GSocketAddress) local = g_socket_get_local_address(http->socket, NULL);
  GInetSocketAddress *place = G_INET_SOCKET_ADDRESS(local);
  g_autofree char *dots = g_inet_address_to_string(g_inet_socket_address_get_address(place));
  http->port = g_inet_socket_address_get_port(place);
  http->origin = http->port == HTTP_PORT ? g_strconcat(SCHEME, dots, NULL)
                                         : g_strdup_printf(SCHEME "%s:%d", dots, http->port);
}

VdHttp *vd_http_new(GSocket *socket, VdExchange *exchange, GError **error)
{
  VdHttp *http = g_new(VdHttp, 1);
  *http = (VdHttp){NULL, g_object_ref(socket), exchange, vd_page_files_load()};
  find_origin(http);
  struct MHD_OptionItem options[] = {
      {MHD_OPTION_LISTEN_SOCKET, g_socket_get_fd(socket)},
      {MHD_OPTION_CONNECTION_LIMIT, VD_PHONE_CONNECTIONS},
      {MHD_OPTION_PER_IP_CONNECTION_LIMIT, VD_PHONE_CONNECTIONS_EACH},
      {MHD_OPTION_CONNECTION_TIMEOUT, VD_PHONE_IDLE_SECONDS},
      {MHD_OPTION_CONNECTION_MEMORY_LIMIT, VD_PHONE_HEADER_BYTES},
      {MHD_OPTION_END},
  };
  http->daemon = MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL,
                                  NULL, on_request, http, MHD_OPTION_NOTIFY_COMPLETED, on_finished,
                                  http, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
  if (http->daemon != NULL)
    return http;
  vd_refuse(error, _("The server for the phones could not be started."));
  vd_http_free(http);
  return NULL;
}

void vd_http_free(VdHttp *http)
{
  vd_exchange_close(http->exchange);
  if (http->daemon != NULL) {
    /* This hands the socket back, so that it is closed only once. */
    MHD_quiesce_daemon(http->daemon);
    MHD_stop_daemon(http->daemon);
  }
  g_socket_close(http->socket, NULL);
  g_object_unref(http->socket);
  g_hash_table_unref(http->files);
  g_free(http->origin);
  g_free(http);
}

int vd_http_get_port(const VdHttp *http)
{
  return http->port;
}

const char *vd_http_get_origin(const VdHttp *http)
{
  return http->origin;
}
