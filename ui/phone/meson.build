# The phones' page. It is apart from the window's resources, since vedette-cli serves it too.
phone_resources = declare_dependency(
  link_whole: static_library(
    'vd-phone-resources',
    gnome.compile_resources('vd-phone-resources', 'phone.gresource.xml', c_name: 'vd_phone'),
    dependencies: gio,
  ),
)
