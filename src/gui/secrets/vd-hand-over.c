#include "gui/secrets/vd-hand-over.h"

#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

enum { PAUSE_MS = 1000 };

struct _VdHandOver {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *explanation;
  GtkFlowBox *sides;
  GtkWidget *passphrase;
  GtkCheckButton *renew;
  GtkWidget *renewal;
  GtkEditable *fresh;
  GtkEditable *again;
  GtkLabel *problem;
  GtkWidget *proceed;
  GtkLabel *proceed_label;
  GtkWidget *motions;
  GtkWidget *play_on;
  GtkWidget *to_table;

  VdOpenGame *open_game;
  guint chosen;      /* The side that takes the laptop. */
  gboolean agreeing; /* Each side is asked in turn whether it agrees. */
  VdAgreement agreement;
  guint pause; /* Runs while the main button waits out a double click. */
};

VD_DEFINE_TEMPLATE_TYPE(VdHandOver, vd_hand_over, GTK_TYPE_BOX)

enum { TAKEN, AGREED, N_SIGNALS };
static guint signals[N_SIGNALS];

static const VdSide *asked_side(const VdHandOver *self)
{
  /* Only the truth shows whether another side has a passphrase. */
  const GPtrArray *sides = vd_open_game_get_history(self->open_game)->game->sides;
  return sides->pdata[MIN(self->agreeing ? self->agreement.agreed : self->chosen, sides->len - 1)];
}

static gboolean vd_hand_over_grab_focus(GtkWidget *widget)
{
  VdHandOver *self = VD_HAND_OVER(widget);
  if (gtk_widget_get_visible(self->passphrase))
    return gtk_widget_grab_focus(self->passphrase);
  /* A second press of Enter must not open a side's secrets, or agree for the next side too. */
  if (self->agreeing)
    return gtk_widget_grab_focus(self->play_on);
  return gtk_widget_grab_focus(gtk_flow_box_child_get_child(
      gtk_flow_box_get_child_at_index(self->sides, (int)self->chosen)));
}

static gboolean end_pause(gpointer data)
{
  VdHandOver *self = data;
  self->pause = 0;
  gtk_widget_set_sensitive(self->proceed, TRUE);
  return G_SOURCE_REMOVE;
}

/* Or a double click would answer the next question too, and open secrets. */
static void begin_pause(VdHandOver *self)
{
  g_clear_handle_id(&self->pause, g_source_remove);
  gtk_widget_set_sensitive(self->proceed, FALSE);
  self->pause = g_timeout_add(PAUSE_MS, end_pause, self);
}

static char *explain_motion(const VdHandOver *self)
{
  if (self->agreement.motion == VD_MOTION_END_GAME)
    return g_strdup(_("Once every side agrees, all secrets are open to everyone."));
  if (self->agreement.motion == VD_MOTION_SETTINGS)
    return g_strdup(
        _("Once every side agrees, you change the settings together. No secrets show."));
  g_autofree char *announced = vd_access_quote_undoable(vd_open_game_get_access(self->open_game));
  if (announced[0] == '\0')
    return g_strdup(_("Once every side agrees, the ruling that was just entered is undone. It "
                      "announced nothing."));
  return g_strdup_printf(
      _("Once every side agrees, this ruling is undone, with any after it:\n\n%s"), announced);
}

static char *word_agreement(VdMotion motion, const VdSide *side)
{
  return g_strdup_printf(motion == VD_MOTION_END_GAME ? _("%s Agrees to End the Game")
                         : motion == VD_MOTION_UNDO   ? _("Agree to Undo, as %s")
                                                      : _("Agree to a Change, as %s"),
                         side->name);
}

static void ask(VdHandOver *self)
{
  const VdSide *side = asked_side(self);
  const gboolean agreeing = self->agreeing;
  g_autofree char *heading =
      agreeing ? g_strdup_printf(_("Does %s Agree?"), side->name) : g_strdup(_("Pass the Laptop"));
  g_autofree char *proceed = agreeing ? word_agreement(self->agreement.motion, side)
                                      : g_strdup_printf(_("Continue as %s"), side->name);
  g_autofree char *explanation =
      agreeing ? explain_motion(self)
               : g_strdup(_("Who has it now? Everyone else should look away."));
  gtk_label_set_text(self->heading, heading);
  gtk_label_set_text(self->explanation, explanation);
  gtk_label_set_text(self->proceed_label, proceed);
  vd_widget_set_name(self->proceed, proceed);
  gtk_widget_set_visible(self->motions, !agreeing);
  gtk_widget_set_visible(self->play_on, agreeing);
  gtk_check_button_set_label(self->renew, side->passphrase != NULL ? _("Change the passphrase")
                                                                   : _("Set a passphrase"));
  gtk_check_button_set_active(self->renew, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->sides), !agreeing);
  gtk_widget_set_visible(GTK_WIDGET(self->renew), !agreeing);
  gtk_widget_set_visible(self->passphrase, side->passphrase != NULL);
  gtk_editable_set_text(GTK_EDITABLE(self->passphrase), "");
  vd_field_show_error(self->passphrase, self->problem, NULL);
}

static void on_side_toggled(VdHandOver *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active(button))
    return;
  GtkWidget *choice = gtk_widget_get_parent(GTK_WIDGET(button));
  self->chosen = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(choice));
  ask(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_renew_toggled(VdHandOver *self)
{
  gtk_widget_set_visible(self->renewal, gtk_check_button_get_active(self->renew));
  gtk_editable_set_text(self->fresh, "");
  gtk_editable_set_text(self->again, "");
  vd_field_show_error(GTK_WIDGET(self->again), self->problem, NULL);
  if (gtk_check_button_get_active(self->renew))
    gtk_widget_grab_focus(GTK_WIDGET(self->fresh));
}

void vd_hand_over_propose(VdHandOver *self, VdMotion motion)
{
  self->agreeing = TRUE;
  self->agreement = (VdAgreement){motion};
  ask(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_ending(VdHandOver *self)
{
  vd_hand_over_propose(self, VD_MOTION_END_GAME);
}

static void on_settings(VdHandOver *self)
{
  vd_hand_over_propose(self, VD_MOTION_SETTINGS);
}

static void ask_after_pause(VdHandOver *self)
{
  ask(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (asked_side(self)->passphrase == NULL)
    begin_pause(self);
}

/* Continue comes back just where Play On was. */
static void on_play_on(VdHandOver *self)
{
  self->agreeing = FALSE;
  ask_after_pause(self);
}

static void report_undone(VdHandOver *self)
{
  on_play_on(self);
  gtk_label_set_text(
      self->explanation,
      _("The ruling is undone. Who has the laptop now? Everyone else should look away."));
}

static void complain(VdHandOver *self, GtkWidget *field, const char *message)
{
  vd_field_show_error(field, self->problem, message);
  gtk_widget_grab_focus(field);
  gtk_editable_select_region(GTK_EDITABLE(field), 0, -1);
}

static void take(VdHandOver *self, VdAccess *access, const char *words)
{
  const gboolean renewing = gtk_check_button_get_active(self->renew);
  const char *fresh = gtk_editable_get_text(self->fresh);
  g_autoptr(GError) error = NULL;
  if (renewing && !g_str_equal(fresh, gtk_editable_get_text(self->again)))
    complain(self, GTK_WIDGET(self->again), _("The two passphrases differ."));
  else if (!vd_access_take(access, asked_side(self)->id, words, &error))
    complain(self, self->passphrase, error->message);
  else if (renewing && !vd_access_set_passphrase(access, fresh, &error))
    complain(self, GTK_WIDGET(self->again), error->message);
  else
    g_signal_emit(self, signals[TAKEN], 0);
}

static void on_proceed(VdHandOver *self)
{
  /* A handler takes this screen away. */
  g_autoptr(VdHandOver) kept = g_object_ref(self);
  VdAccess *access = vd_open_game_get_access(self->open_game);
  const char *words = gtk_editable_get_text(GTK_EDITABLE(self->passphrase));
  g_autoptr(GError) error = NULL;
  if (!self->agreeing)
    take(self, access, words);
  else if (!vd_agreement_add(&self->agreement, access, words, &error))
    complain(self, self->passphrase, error->message);
  else if (vd_agreement_next_side(&self->agreement, access) != NULL)
    ask_after_pause(self);
  else if (self->agreement.motion == VD_MOTION_UNDO)
    report_undone(self);
  else
    g_signal_emit(kept, signals[AGREED], 0, self->agreement.motion);
}

static GtkToggleButton *add_side(VdHandOver *self, const VdSide *side, GtkToggleButton *group)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("secrets/side-button.ui");
  GtkToggleButton *button = GTK_TOGGLE_BUTTON(gtk_builder_get_object(builder, "button"));
  vd_side_badge_set(VD_SIDE_BADGE(gtk_builder_get_object(builder, "badge")), side);
  vd_builder_set_text(builder, "name", side->name);
  vd_widget_set_name(GTK_WIDGET(button), side->name);
  gtk_toggle_button_set_group(button, group);
  gtk_toggle_button_set_active(button, side->id == asked_side(self)->id);
  gtk_flow_box_append(self->sides, GTK_WIDGET(gtk_builder_get_object(builder, "choice")));
  g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_side_toggled), self);
  return button;
}

VD_DISPOSE(VdHandOver, vd_hand_over)
{
  g_clear_handle_id(&self->pause, g_source_remove);
}

static void vd_hand_over_class_init(VdHandOverClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_hand_over_dispose;
  GTK_WIDGET_CLASS(klass)->grab_focus = vd_hand_over_grab_focus;
  signals[TAKEN] = VD_ADD_SIGNAL(klass, "taken");
  signals[AGREED] = VD_ADD_SIGNAL(klass, "agreed", G_TYPE_INT);

  g_type_ensure(VD_TYPE_SIDE_BADGE);
  VD_SET_TEMPLATE(klass, "secrets/hand-over.ui");
  VD_BIND_CHILDREN(klass, VdHandOver, heading, explanation, sides, passphrase, renew, renewal,
                   fresh, again, problem, proceed, proceed_label, motions, play_on, to_table);
  VD_BIND_CALLBACKS(klass, on_proceed, on_renew_toggled, gtk_widget_grab_focus, on_ending,
                    on_settings, on_play_on);
}

GtkWidget *vd_hand_over_new(VdOpenGame *open_game, guint first)
{
  VdHandOver *self = g_object_new(VD_TYPE_HAND_OVER, NULL);
  self->open_game = vd_open_game_hold(open_game, self);
  self->chosen = first;
  const GPtrArray *sides = vd_open_game_get_game(open_game)->sides;
  GtkToggleButton *group = NULL;
  for (guint i = 0; i < sides->len; i++)
    group = add_side(self, sides->pdata[i], group);
  gtk_widget_set_visible(self->to_table, vd_open_game_get_game(open_game)->playing &&
                                             vd_phones_is_on(vd_open_game_get_phones(open_game)));
  ask(self);
  return GTK_WIDGET(self);
}
