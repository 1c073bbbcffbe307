"""Problems, notes and questions as the API shows them."""

from typing import Any

from rest_framework import serializers


class RemarkSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    sheet = serializers.CharField(help_text="Empty unless the workbook has several.")
    code = serializers.CharField()
    detail = serializers.CharField()
    count = serializers.IntegerField(default=1, help_text="How many rows have this cause.")
    lines = serializers.ListField(child=serializers.IntegerField(), help_text="The first few.")


class SubjectSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    samples = serializers.ListField(child=serializers.CharField())


class QuestionSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField(source="remark.line")
    sheet = serializers.CharField(source="remark.sheet")
    code = serializers.CharField(source="remark.code")
    detail = serializers.CharField(source="remark.detail")
    path = serializers.ListField(
        child=serializers.CharField(), help_text="The keys in `mapping` under which to answer."
    )
    subjects = SubjectSerializer(
        many=True, help_text="If there are any, answer for each, under its `key` below `path`."
    )
    choices = serializers.ListField(
        child=serializers.CharField(), help_text="Empty if it asks for names, a year or a date."
    )
    samples = serializers.ListField(child=serializers.CharField(), help_text="Cells of the file.")
