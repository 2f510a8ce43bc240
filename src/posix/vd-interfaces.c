#define _DEFAULT_SOURCE

#include "posix/vd-interfaces.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

void vd_address_free(VdAddress *address)
{
  g_free(address->address);
  g_free(address->interface);
  g_free(address);
}

GPtrArray *vd_interfaces_list(void)
{
  GPtrArray *addresses = g_ptr_array_new_with_free_func((GDestroyNotify)vd_address_free);
  struct ifaddrs *all = NULL;
  if (getifaddrs(&all) != 0)
    return addresses;
  for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next) {
    if (each->ifa_addr == NULL || each->ifa_addr->sa_family != AF_INET ||
        !(each->ifa_flags & IFF_RUNNING))
      continue;
    char dots[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, dots, sizeof dots);
    g_autofree char *radio = g_build_filename("/sys/class/net", each->ifa_name, "wireless", NULL);
    VdAddress *address = g_new(VdAddress, 1);
    *address =
        (VdAddress){g_strdup(dots), g_utf8_make_valid(each->ifa_name, -1),
                    g_file_test(radio, G_FILE_TEST_EXISTS), (each->ifa_flags & IFF_LOOPBACK) != 0};
    g_ptr_array_add(addresses, address);
  }
  freeifaddrs(all);
  return addresses;
}
