//! Makes a lesson from the lines of its file, whose format docs/lessons.md describes.

use super::exercises::KINDS;
use super::prose::LessonLine;
use super::{Exercise, Passage, Styled};
use crate::formats::parameters::{Draft, quoted};

#[derive(Default)]
pub struct Lesson {
    /// The name of its file.
    pub id: &'static str,
    pub title: &'static str,
    /// The first paragraph.
    pub summary: String,
    pub text: Vec<Passage>,
    pub exercises: Vec<Exercise>,
}

impl Lesson {
    /// Fails with a sentence that names the line at fault.
    pub fn read(id: &'static str, lines: Vec<LessonLine<'static>>) -> Result<Self, String> {
        let mut lesson = Self {
            id,
            ..Self::default()
        };
        for (number, line) in (1..).zip(lines) {
            lesson
                .read_line(line)
                .map_err(|mistake| format!("Line {number} of course/{id}.md: {mistake}."))?;
        }
        let is_unfinished =
            |exercise: &&Exercise| exercise.id.is_empty() || exercise.kind.is_none();
        match lesson.exercises.iter().find(is_unfinished) {
            Some(Exercise { title, .. }) => Err(format!(
                "In course/{id}.md, {} needs an id and an ask.",
                quoted(title)
            )),
            None if lesson.exercises.is_empty() => Err(format!("course/{id}.md has no question.")),
            None => Ok(lesson),
        }
    }

    pub fn broken(id: &'static str, mistake: String) -> Self {
        Self {
            id,
            title: id,
            summary: mistake,
            ..Self::default()
        }
    }

    fn read_line(&mut self, line: LessonLine<'static>) -> Result<(), String> {
        match (line, self.exercises.split_last_mut()) {
            (LessonLine::Blank, _) => {}
            (LessonLine::Title(title), _) if self.title.is_empty() => self.title = title,
            _ if self.title.is_empty() => {
                return Err("a lesson begins with # and its title".to_owned());
            }
            (LessonLine::Heading(title), _) => self.exercises.push(Exercise {
                title,
                ..Exercise::default()
            }),
            (LessonLine::Key(line), Some((exercise, earlier))) => {
                read_key(self.id, line, exercise, earlier)?;
            }
            (LessonLine::Moral(passage), Some((exercise, _))) => {
                append(&mut exercise.moral, passage);
            }
            (LessonLine::Text(passage), Some((exercise, _))) => append(&mut exercise.text, passage),
            (LessonLine::Text(Passage::Paragraph(words)), None) if self.summary.is_empty() => {
                for Styled::Plain(text) | Styled::Strong(text) | Styled::Code(text) in words {
                    self.summary += &text;
                }
            }
            (LessonLine::Text(passage), None) => append(&mut self.text, passage),
            (LessonLine::Mistake(mistake), _) => return Err(mistake.to_owned()),
            _ => {
                return Err(
                    "a lesson has one title, and only a question has a line with >".to_owned(),
                );
            }
        }
        Ok(())
    }
}

/// Neighbouring bullets make one list, and links one row.
fn append(text: &mut Vec<Passage>, passage: Passage) {
    match (text.last_mut(), passage) {
        (Some(Passage::Bullets(list)), Passage::Bullets(more)) => list.extend(more),
        (Some(Passage::Links(row)), Passage::Links(more)) => row.extend(more),
        (_, passage) => text.push(passage),
    }
}

fn read_key(
    lesson: &str,
    line: &str,
    exercise: &mut Exercise,
    earlier: &[Exercise],
) -> Result<(), String> {
    let (key, value) = line.split_once(':').unwrap_or((line, ""));
    let value = value.trim();
    let id = format!("{lesson}/{value}");
    let namesake = earlier.iter().position(|other| other.id == id);
    let refuse = |reason: &str| Err(format!("{} {reason}", quoted(value)));
    let is_word = !value.is_empty()
        && value
            .bytes()
            .all(|c| c.is_ascii_alphanumeric() || c == b'-');
    match (key, namesake) {
        ("id", Some(_)) => return refuse("is the id of an earlier question"),
        ("id", None) if !is_word => return refuse("is not an id: use letters, digits and hyphens"),
        ("id", None) => exercise.id = id,
        ("ask", _) => match KINDS.iter().find(|kind| kind.name == value) {
            Some(kind) => exercise.kind = Some(kind),
            None => return refuse("is not a kind of question; docs/lessons.md lists them"),
        },
        ("settings", _) => {
            for (key, text) in Draft::from_query(value).iter() {
                exercise.settings.set(key, text);
            }
        }
        ("continues", Some(index)) => {
            exercise.settings.clone_from(&earlier[index].settings);
            exercise.continues = Some((index, earlier[index].stream().to_owned()));
        }
        ("continues", None) => return refuse("is not the id of an earlier question"),
        _ => {
            return Err(format!(
                "{} is not one of id, ask, settings and continues",
                quoted(key)
            ));
        }
    }
    Ok(())
}
