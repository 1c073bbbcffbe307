"""Turns a bank's file into statements. Nothing here touches the database."""
