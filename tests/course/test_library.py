from webapp.course.library import Library


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_missing_translations_fall_back_and_a_broken_file_stands_alone(tmp_path):
    write(
        tmp_path,
        {
            "en/2-a.md": "# A",
            "cs/2-a.md": "# Á",
            "en/10-b.MD": "# B",
            "3-c.md": "# C",
            "1-d.md": "",
        },
    )
    course = Library(tmp_path).course("cs")
    assert course.slugs == ("d", "a", "c", "b")
    assert [(lesson.title, lesson.language) for lesson in course.lessons.values()] == [
        ("Á", "cs"),
        ("C", None),
        ("B", "en"),
    ]
    assert list(course.broken) == ["d"]


def test_changes_show_at_once_and_only_they_are_parsed(tmp_path):
    write(tmp_path, {"1-a.md": "# A", "2-b.md": "# B", "3-c.md": "# C"})
    library = Library(tmp_path)
    before = library.course("en")
    write(tmp_path, {"2-b.md": "# X", "4-d.md": "# D"})
    (tmp_path / "3-c.md").unlink()
    after = library.course("en")
    assert [lesson.title for lesson in after.lessons.values()] == ["A", "X", "D"]
    assert after.lessons["a"] is before.lessons["a"]
    assert before.version != after.version == Library(tmp_path).course("en").version
