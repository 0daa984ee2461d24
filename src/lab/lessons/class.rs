//! A class's hand-in files, marked, as tables and as CSV.

use std::cmp::Ordering;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{LESSONS, MarkTotals, Marks, Upload, Workbook, exercises};
use crate::formats::numbers::with_decimals;
use crate::formats::table::{BYTE_ORDER_MARK, Csv, Dialect, Table};
use crate::formats::words::{counted, grouped};

pub const MOST_FILES: usize = 1000;

pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// Each stays until it is dismissed, since a later file of the same name may be someone else's.
    pub refused: Vec<UncountedFile>,
    /// The order of the alphabet, which depends on the teacher's language.
    collate: fn(&str, &str) -> Ordering,
}

pub struct Student {
    pub file: String,
    pub book: Workbook,
    pub marks: Marks,
    /// The name in lower case, with single spaces.
    key: String,
}

pub struct UncountedFile {
    pub file: String,
    /// It names the file and says why.
    pub sentence: String,
    /// Of the name and contents, so that the very same file is refused only once.
    fingerprint: u64,
    /// The counted workbook of which it is a copy.
    original: Option<Workbook>,
}

impl Class {
    pub fn new(collate: fn(&str, &str) -> Ordering) -> Self {
        Self {
            students: Vec::new(),
            refused: Vec::new(),
            collate,
        }
    }

    /// Marks a file, or notes why not.
    pub fn add(&mut self, file: &Upload) {
        let book = match file.workbook() {
            Ok(book) => book,
            Err(sentence) => return self.refuse(file, sentence, None),
        };
        let name = &file.name;
        match self.students.iter().find(|student| student.book == book) {
            Some(twin) if twin.file == *name => {}
            Some(twin) => {
                let sentence = format!("{name} is a copy of {}, which is counted.", twin.file);
                self.refuse(file, sentence, Some(book));
            }
            None if self.students.len() >= MOST_FILES => {
                let limit = grouped(MOST_FILES as u64);
                self.refuse(
                    file,
                    format!("{name} is past the limit of {limit} files."),
                    None,
                );
            }
            None => self.admit(file, book),
        }
    }

    /// Takes out the student in that place, with the notes on their copies. Adding the result undoes it.
    pub fn remove(&mut self, place: usize) -> Option<Upload> {
        let Student { file, book, .. } =
            (place < self.students.len()).then(|| self.students.remove(place))?;
        self.refused
            .retain(|it| it.original.as_ref() != Some(&book));
        Some(Upload {
            name: file,
            bytes: Ok(book.to_file().into()),
        })
    }

    /// Takes out the refusal in that place. Adding the result undoes it.
    pub fn dismiss(&mut self, place: usize) -> Option<Upload> {
        let refusal = (place < self.refused.len()).then(|| self.refused.remove(place))?;
        let copy = refusal.original.map(|book| book.to_file().into());
        Some(Upload {
            name: refusal.file,
            bytes: copy.ok_or(refusal.sentence),
        })
    }

    fn admit(&mut self, file: &Upload, book: Workbook) {
        let (key, fingerprint) = (book.plain_name(), fingerprint(file));
        self.refused.retain(|it| it.fingerprint != fingerprint);
        let is_before = |student: &Student| (self.collate)(&student.key, &key).is_le();
        let place = self.students.partition_point(is_before);
        let student = Student {
            file: file.name.clone(),
            marks: Marks::of(&book),
            book,
            key,
        };
        self.students.insert(place, student);
    }

    fn refuse(&mut self, file: &Upload, sentence: String, original: Option<Workbook>) {
        let fingerprint = fingerprint(file);
        self.refused.retain(|it| it.fingerprint != fingerprint);
        self.refused.push(UncountedFile {
            file: file.name.clone(),
            sentence,
            fingerprint,
            original,
        });
    }

    /// What a teacher may want to look into. A seed that most of the class has was handed out.
    pub fn remarks(&self, student: &Student) -> String {
        let mut remarks = Vec::new();
        let others = || {
            self.students
                .iter()
                .filter(|other| !std::ptr::eq(*other, student))
        };
        if others().any(|other| other.key == student.key && !student.key.is_empty()) {
            remarks.push(format!(
                "One of several files with this name: {}.",
                student.file
            ));
        } else if student.key.is_empty() {
            remarks.push(format!("From {}.", student.file));
        }
        let sharers = || {
            others()
                .filter(|other| other.book.seed == student.book.seed && other.key != student.key)
        };
        let count = MarkTotals::of(&student.marks.0);
        let is_handed_out = sharers().count() >= 2.max(self.students.len() / 2);
        let copy = sharers().find(|other| {
            count.first < count.answered && other.book.answers == student.book.answers
        });
        if let Some(other) = copy {
            remarks.push(format!(
                "Same seed and same mistakes as {}.",
                other.book.owner()
            ));
        } else if let Some(other) = sharers().next().filter(|_| !is_handed_out) {
            remarks.push(format!("Same seed as {}.", other.book.owner()));
        }
        let unknown = student.book.answers.len() - count.answered;
        if unknown > 0 {
            let unknown = counted(unknown as u64, "answer");
            remarks.push(format!(
                "Not marked: {unknown} to questions that this site lacks."
            ));
        }
        remarks.join(" ")
    }

    /// A row for each student.
    pub fn roll(&self) -> Table {
        let row = |student: &Student| {
            let (count, book) = (MarkTotals::of(&student.marks.0), &student.book);
            let mut row = vec![book.owner().to_owned()];
            row.extend(
                [count.first, count.last, count.answered, book.seed as usize]
                    .map(|figure| figure.to_string()),
            );
            for lesson in 0..LESSONS.len() {
                row.push(match MarkTotals::of(student.marks.in_lesson(lesson)) {
                    MarkTotals { answered: 0, .. } => "–".to_owned(),
                    MarkTotals { first, last, .. } => format!("{first} → {last}"),
                });
            }
            row.push(self.remarks(student));
            row
        };
        let header = ["Name", "First try", "Final", "Answered", "Seed"];
        let mut table = Table::new(
            "Students",
            &header,
            1,
            self.students.iter().map(row).collect(),
        );
        table
            .header
            .extend((1..=LESSONS.len()).map(|number| format!("Lesson {number}")));
        table.header.push("Notes".to_owned());
        table
    }

    /// A row for each question that anyone answered, which shows what to teach again.
    pub fn difficulties(&self) -> Table {
        let lessons = (1..).zip(LESSONS.iter());
        let titles = lessons
            .flat_map(|(number, lesson)| lesson.exercises.iter().map(move |it| (number, it.title)));
        let mut rows = Vec::new();
        for (index, (number, title)) in titles.enumerate() {
            let marks: Vec<_> = self
                .students
                .iter()
                .map(|student| student.marks.0[index])
                .collect();
            let MarkTotals {
                answered,
                first,
                last,
                ..
            } = MarkTotals::of(&marks);
            let share =
                |right: usize| with_decimals(100.0 * right as f64 / answered as f64, 0) + "%";
            if answered > 0 {
                rows.push(vec![
                    format!("Lesson {number}: {title}"),
                    answered.to_string(),
                    share(first),
                    share(last),
                ]);
            }
        }
        let header = [
            "Question",
            "Answered",
            "Right first try",
            "Right in the end",
        ];
        Table::new("Questions", &header, 1, rows)
    }

    /// A row for each student.
    pub fn csv(&self, dialect: Dialect) -> String {
        let mut csv = Csv::for_spreadsheets(dialect);
        csv.values(["name", "file", "notes", "seed"]);
        csv.values(["questions", "answered", "first_try", "final"]);
        for exercise in exercises() {
            csv.values(["first", "final"].map(|which| format!("{} {which}", exercise.id)));
        }
        csv.end_row();
        for student in &self.students {
            let count = MarkTotals::of(&student.marks.0);
            csv.text(student.book.name.trim());
            csv.text(&student.file);
            csv.text(&self.remarks(student));
            csv.value(student.book.seed);
            csv.values([count.questions, count.answered, count.first, count.last]);
            for mark in &student.marks.0 {
                match mark {
                    Some(mark) => csv.values([mark.first, mark.last].map(u8::from)),
                    None => csv.values(["", ""]),
                }
            }
            csv.end_row();
        }
        BYTE_ORDER_MARK.to_owned() + &csv.finish()
    }
}

fn fingerprint(file: &Upload) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(file)
}
