#include "phones/vd-phones.h"

/* The bridges of containers and virtual machines, and tunnels, reach no phone. */
static const char *const VIRTUAL[] = {"docker", "br-", "virbr", "veth", "vbox", "vmnet",
                                      "lxc",    "lxd", "tun",   "tap",  "wg",   "tailscale"};

static int rank(const VdAddress *address)
{
  enum { WIRELESS, WIRED, UNLIKELY, LOOPBACK };
  for (gsize i = 0; i < G_N_ELEMENTS(VIRTUAL); i++)
    if (g_str_has_prefix(address->interface, VIRTUAL[i]))
      return UNLIKELY;
  return address->loopback ? LOOPBACK : address->wireless ? WIRELESS : WIRED;
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
  return rank(*(const VdAddress *const *)a) - rank(*(const VdAddress *const *)b);
}

GPtrArray *vd_phones_list_addresses(void)
{
  GPtrArray *addresses = vd_interfaces_list();
  g_ptr_array_sort(addresses, compare_ranks);
  return addresses;
}
