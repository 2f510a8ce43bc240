#include "import/vd-words.h"

static const struct {
  VdWordClass class;
  int meaning;
  const char *words;
} VOCABULARY[] = {
    {VD_WORD_RANK, VD_RANK_ARMY, "army armee armia ejercito"},
    {VD_WORD_RANK, VD_RANK_CORPS, "corps korps cuerpo korpus"},
    {VD_WORD_RANK, VD_RANK_DIVISION, "division div divn divisione dywizja"},
    {VD_WORD_RANK, VD_RANK_BRIGADE, "brigade bde brig bgde brigada brigata brygada"},
    {VD_WORD_RANK, VD_RANK_REGIMENT, "regiment regt rgt reg regimiento reggimento"},
    {VD_WORD_RANK, VD_RANK_BATTALION, "battalion bataillon batallon bn btn btln btl abteilung abt"},
    {VD_WORD_RANK, VD_RANK_COMPANY,
     "battery batterie bty btry company coy compagnie kompanie squadron sqn sqdn escadron "
     "schwadron"},
    {VD_WORD_RANK, VD_RANK_PLATOON, "platoon plt pln zug section"},

    {VD_WORD_ARM, VD_ARM_INFANTRY,
     "infantry infanterie inf foot line ligne legere rifle rifles fusilier fusiliers grenadier "
     "grenadiers musketeers jager jaeger landwehr sharpshooters zouaves voltigeurs highlanders "
     "engineers pioneers sappers marines leger paratroops paratroopers panzergrenadier "
     "panzergrenadiers fallschirmjager pioniere hmg lmg mmg infanteria fanteria piechoty "
     "musketiere grenadiere tirailleurs sapeurs pikemen archers"},
    {VD_WORD_ARM, VD_ARM_CAVALRY,
     "cavalry cavalerie kavallerie cav horse mounted cheval hussar hussars hussard hussards "
     "husaren dragoon dragoons dragons dragoner cuirassier cuirassiers kurassiere lancer lancers "
     "lanciers uhlan uhlans ulanen cossack cossacks carabiniers chevauleger chevaulegers reiterei "
     "reiter caballeria cavalleria kurassier kuirassier chevau uhlanen ulanow kosaken cosaques "
     "mamelukes yeomanry knights"},
    {VD_WORD_ARM, VD_ARM_ARTILLERY,
     "artillery artillerie art arty battery batteries batterie bty btry gun guns cannon howitzer "
     "howitzers mortar mortars antitank pak flak rha artilleria artiglieria artylerii batterien "
     "pdr pdrs pounder pounders"},
    {VD_WORD_ARM, VD_ARM_VEHICLES,
     "vehicle vehicles tank tanks panzer panzers armor armour armored armoured afv halftrack "
     "halftracks truck trucks"},

    {VD_WORD_QUALITY, VD_QUALITY_GREEN,
     "green raw militia conscript conscripts recruit recruits untrained inexperienced poor "
     "rekruten miliz unerfahren"},
    {VD_WORD_QUALITY, VD_QUALITY_REGULAR, "regular regulars trained average experienced erfahren"},
    {VD_WORD_QUALITY, VD_QUALITY_VETERAN, "veteran veterans veteranen vet elite crack"},

    {VD_WORD_MOBILITY, VD_MOBILITY_FOOT, "foot leg"},
    {VD_WORD_MOBILITY, VD_MOBILITY_TRACKED, "tracked track tracks halftrack halftracks"},
    {VD_WORD_MOBILITY, VD_MOBILITY_WHEELED,
     "wheeled wheel wheels motorized motorised truck trucks car cars"},

    {VD_WORD_COVER, VD_COVERED_DUG_IN, "dug entrenched eingegraben"},
    {VD_WORD_COVER, VD_COVERED_CAMOUFLAGED, "camouflaged camo getarnt"},
    {VD_WORD_YES, TRUE, "yes y x true 1 ja j wahr oui vrai dug entrenched camouflaged"},
    {VD_WORD_YES, FALSE, "no not n false 0 nein nicht falsch non faux"},

    {VD_WORD_COUNT, VD_COUNTED_STANDS, "stand stands base bases basen elements"},
    {VD_WORD_COUNT, VD_COUNTED_MEN, "men man mann h hommes troops sabres sabers effectives"},
    {VD_WORD_COUNT, VD_COUNTED_GUNS, "gun guns cannon pieces geschutze kanonen canons"},

    {VD_WORD_TITLE, VD_TITLED_OFFICER,
     "gen general genl gd gdd gb gdb mg bg ltg lt lieut lieutenant maj major col colonel ltc capt "
     "cpt captain marshal marechal oberst hauptmann commander cdr commanded brigadier generalmajor "
     "generalleutnant feldmarschall bvt brevet ltcol lcol ltgen majgen briggen mgen bgen genmaj "
     "genlt generaloberst oberstleutnant oberstlt gm gl fml fzm gdk gdi fm feldmarschallleutnant "
     "feldzeugmeister generalfeldmarschall capitaine commandant coronel leutnant oberleutnant"},
    {VD_WORD_TITLE, VD_TITLED_NOBLE,
     "sir lord prince duke count baron emperor empereur king archduke earl viscount marquis "
     "marquess prinz "
     "erzherzog herzog graf duc comte tsar"},
    {VD_WORD_NATION, 0,
     "union federal federals confederate confederates confederacy csa usa us french france british "
     "britain english anglo prussian prussians prussia austrian austrians austria russian russians "
     "russia spanish spain portuguese german germans germany soviet soviets american americans "
     "italian japanese polish swedish ottoman allied allies axis coalition red blue attacker "
     "attackers defender defenders royalist royalists parliament sioux preußen preussen franzosen "
     "frankreich briten osterreich osterreicher russen russland deutsche alliierte rot blau "
     "francais prussiens autrichiens russes anglais england scots scottish scotland jacobites "
     "romans carthaginians normans yorkists lancastrians parliamentarians zulus boers"},
    {VD_WORD_TOTAL, 0, "total totals subtotal subtotals totaux sum summe gesamt insgesamt whole"},
    {VD_WORD_MONTH, 0,
     "monday tuesday wednesday thursday friday saturday sunday january february march april may "
     "june july august september october november december januar "
     "februar marz mai juni juli oktober dezember janvier fevrier mars avril juin juillet aout "
     "septembre octobre novembre decembre"},
    {VD_WORD_BODY, 0,
     "wing column columns colonne kolonne flugel aile centre center vanguard rearguard avantgarde "
     "advance reserve reserves reinforcements detachment group kampfgruppe battlegroup command "
     "contingent garrison"},
    {VD_WORD_ASSET, 0,
     "artillery artillerie cavalry cavalerie kavallerie reserve reserves troops truppen assets "
     "batteries guns support units attachments attached headquarters hq engineers train trains "
     "park level asset"},
    {VD_WORD_STAFF, 0,
     "staff chief adjutant quartermaster adc aide aides deputy 2ic surgeon chaplain inspector "
     "commissary director provost etat stabschef successor inspecteur prevot ordonnateur "
     "intendant"},
    {VD_WORD_VERB, 0,
     "is are was were be been has have had will would may must should can cannot could does do did "
     "this these those which who they it its their there if when because but not you your we our "
     "than also each shows show treat use see uses counts ist sind wird werden wurde waren nicht "
     "kann est sont etait cet cette ayant"},
    {VD_WORD_LINK, 0, "of the and with for to from at by or"},
    {VD_WORD_FILLER, 0,
     "light heavy medium guard guards field of and a c ca about approx x in bn bns battalions sqn "
     "sqns sqdns squadrons companies coys dismounted"},
};

typedef struct {
  int meanings[VD_N_WORD_CLASSES];
} Entry;

static GHashTable *build_dictionary(void)
{
  GHashTable *dictionary = g_hash_table_new(g_str_hash, g_str_equal);
  for (gsize i = 0; i < G_N_ELEMENTS(VOCABULARY); i++) {
    g_auto(GStrv) words = g_strsplit(VOCABULARY[i].words, " ", -1);
    for (GStrv word = words; *word != NULL; word++) {
      Entry *entry = g_hash_table_lookup(dictionary, *word);
      if (entry == NULL) {
        entry = g_new(Entry, 1);
        for (int class = 0; class < VD_N_WORD_CLASSES; class ++)
          entry->meanings[class] = VD_UNSTATED;
        g_hash_table_insert(dictionary, g_strdup(*word), entry);
      }
      entry->meanings[VOCABULARY[i].class] = VOCABULARY[i].meaning;
    }
  }
  return dictionary;
}

int vd_word_meaning(const char *word, VdWordClass class)
{
  static GHashTable *dictionary;
  if (g_once_init_enter(&dictionary))
    g_once_init_leave(&dictionary, build_dictionary());
  const Entry *entry = word != NULL ? g_hash_table_lookup(dictionary, word) : NULL;
  return entry != NULL ? entry->meanings[class] : VD_UNSTATED;
}
