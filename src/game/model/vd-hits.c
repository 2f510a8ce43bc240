#include "game/model/vd-hits.h"

#include "base/vd-limits.h"

static int wave_of(const VdUnit *unit, int index)
{
  return unit->components->len > 0 ? ((const VdComponent *)unit->components->pdata[index])->wave
                                   : 1;
}

GPtrArray *vd_unit_list_waves(const VdUnit *unit)
{
  const int count = MAX((int)unit->components->len, 1);
  int leading = VD_MAX_WAVES;
  for (int i = 0; i < count; i++)
    leading = MIN(leading, wave_of(unit, i));

  GPtrArray *waves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (int i = 0; i < count; i++) {
    const guint rank = (guint)(wave_of(unit, i) - leading);
    while (waves->len <= rank)
      g_ptr_array_add(waves, g_array_new(FALSE, FALSE, sizeof(int)));
    g_array_append_val((GArray *)waves->pdata[rank], i);
  }
  return waves;
}
