#include "import/tables/vd-headings.h"

#include "import/vd-words.h"

enum { MAX_TITLE_BYTES = 80 };

/* The levels also go by their rank words. An earlier word is a surer sign than a later one. */
static const char *const HEADINGS[VD_N_ROLES] = {
    [VD_ROLE_SIDE] = " side faction team allegiance seite partei camp force ",
    [VD_ROLE_NAME] = " unit name einheit unite nom designation piece element units ",
    [VD_ROLE_STATE] = " state ",
    [VD_ROLE_PARENT] =
        " parent superior reports higher belongs attached under ubergeordnet formation command ",
    [VD_ROLE_ID] = " id key ref code ",
    [VD_ROLE_RANK] = " echelon level ebene ",
    [VD_ROLE_ARM] = " arm branch type waffengattung gattung typ arme category ",
    [VD_ROLE_COMMANDER] = (" commander leader kommandeur commandant cdr cmdr co officer general "
                           "chef commanding befehlshaber "),
    [VD_ROLE_BRIGADE_COMMANDER] = " brigadier ",
    [VD_ROLE_MEN] =
        (" men strength starke mann effectif effectifs hommes engaged effectives troops "
         "size headcount head complement personnel manpower "),
    [VD_ROLE_INFANTRY] = " infantry inf infanterie foot bayonets ",
    [VD_ROLE_CAVALRY] = " cavalry cav kavallerie cavalerie horse sabres sabers ",
    [VD_ROLE_GUNS] = " guns artillery arty cannon canons geschutze ",
    [VD_ROLE_STANDS] = " stands bases basen qty quantity anzahl ",
    [VD_ROLE_QUALITY] = " quality qualitat qualite experience grade morale rating class ",
    [VD_ROLE_MOBILITY] = " mobility ",
    [VD_ROLE_NATIONALITY] = " nationality nation country nationalitat ",
    [VD_ROLE_KIND] = " kind ",
    [VD_ROLE_WAVE] = " wave welle ",
    [VD_ROLE_AREA] = " area gebiet ",
    [VD_ROLE_ARRIVES] = " arrives arrival turn ",
    [VD_ROLE_DUG_IN] = " dug entrenched eingegraben ",
    [VD_ROLE_CAMOUFLAGED] = " camouflaged camouflage camo getarnt ",
    [VD_ROLE_PLAYER] = " player spieler joueur ",
    [VD_ROLE_NOTES] = " notes note notizen remarks comments comment bemerkungen ",
    [VD_ROLE_SCENARIO] = " scenario szenario battle engagement schlacht bataille game mission ",
};
static const char FILLERS[] = " or of the to no nr number and oder ou de du d s troop in service "
                              "count other others batteries assigned ";
static const char LOSSES[] = " casualty casualties killed wounded lost losses missing fate ";

enum { DOUBT_LONGER = 200, DOUBT_STRANGE_WORDS = 1000 };

static int find_in(const char *list, const char *word)
{
  const gsize length = strlen(word);
  for (const char *p = list; p != NULL && (p = strstr(p + 1, word)) != NULL;)
    if (p[-1] == ' ' && p[length] == ' ')
      return (int)(p - list) - 1;
  return -1;
}

static VdHeading match_word(const char *word)
{
  g_autofree char *singular = find_in(" divisions brigades regiments ", word) >= 0
                                  ? g_strndup(word, strlen(word) - 1)
                                  : NULL;
  const int rank = vd_word_meaning(singular != NULL ? singular : word, VD_WORD_RANK);
  if (rank != VD_UNSTATED)
    return (VdHeading){(VdRole)rank, 0};
  for (VdRole role = VD_ROLE_SIDE; role < VD_N_ROLES; role++) {
    const int place = find_in(HEADINGS[role], word);
    if (place >= 0)
      return (VdHeading){role, place};
  }
  return (VdHeading){VD_ROLE_IGNORED};
}

static GStrv split_title(const char *title)
{
  g_autoptr(GString) spaced = g_string_new(NULL);
  for (const char *p = title; *p != '\0'; p++) {
    if (p > title && g_ascii_isupper(p[0]) && g_ascii_islower(p[-1]))
      g_string_append_c(spaced, ' ');
    g_string_append_c(spaced, *p);
  }
  /* "Strength (men)", "Men (1 July)" */
  g_string_truncate(spaced, MAX(strcspn(spaced->str, "(["), 1));
  return vd_words_split(spaced->str);
}

/* In "Parent unit", "Unit type" and "Brigade commander", the level only says whose it is. */
VdHeading vd_heading_read(const char *title)
{
  if (title == NULL || strlen(title) > MAX_TITLE_BYTES)
    return (VdHeading){VD_ROLE_IGNORED};
  g_auto(GStrv) words = split_title(title);
  VdHeading level = {VD_ROLE_IGNORED};
  VdHeading other = {VD_ROLE_IGNORED};
  int doubt = 0;
  for (GStrv word = words; *word != NULL; word++) {
    const VdHeading match = match_word(*word);
    VdHeading *slot = match.role <= VD_ROLE_NAME ? &level : &other;
    if (find_in(LOSSES, *word) >= 0)
      return (VdHeading){VD_ROLE_IGNORED};
    if (match.role == VD_ROLE_IGNORED)
      doubt += find_in(FILLERS, *word) >= 0 ? 0 : DOUBT_STRANGE_WORDS;
    else if (slot->role == VD_ROLE_IGNORED || match.role < slot->role)
      *slot = match;
    doubt += word > words ? DOUBT_LONGER : 0;
  }
  const gboolean strange = doubt >= DOUBT_STRANGE_WORDS;
  if (other.role == VD_ROLE_IGNORED)
    return (VdHeading){strange ? VD_ROLE_IGNORED : level.role, level.doubt + doubt};

  if (level.role >= VD_ROLE_CORPS && level.role <= VD_ROLE_BRIGADE &&
      other.role == VD_ROLE_COMMANDER)
    other.role = VD_ROLE_CORPS_COMMANDER + (level.role - VD_ROLE_CORPS);
  else if (level.role >= VD_ROLE_CORPS && level.role <= VD_ROLE_BRIGADE &&
           other.role == VD_ROLE_MEN && !strange)
    other.role = VD_ROLE_CORPS_MEN + (level.role - VD_ROLE_CORPS);
  else if ((level.role != VD_ROLE_IGNORED && level.role <= VD_ROLE_BRIGADE &&
            other.role != VD_ROLE_PARENT) ||
           (strange && other.role != VD_ROLE_COMMANDER && other.role != VD_ROLE_MEN))
    other.role = VD_ROLE_IGNORED;
  return (VdHeading){other.role, other.doubt + doubt};
}
