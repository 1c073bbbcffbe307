def add_to(pub, ids):
    assert pub.owner.patch(f"clubs/{pub.id}/", {"odds": "live"}).status_code == 200
    pub.club.refresh_from_db()
