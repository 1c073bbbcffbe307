from django.contrib.admin.apps import AdminConfig


class ClubAdminConfig(AdminConfig):
    default_site = "clubs.admin_site.ClubAdminSite"
