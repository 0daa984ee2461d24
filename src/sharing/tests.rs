use proptest::prelude::*;

use super::*;
use crate::parameters::Draft;
use crate::run::Settings;
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_title_and_task_survive_a_link(title: String, task: String) {
        let (title, task) = (title.trim().into(), task.trim().into());
        let assignment = Assignment { title, task, locks: vec!["n".into(), "seed".into()] };
        let mut draft = Draft::from_query("n=8");
        assignment.write_to(&mut draft);

        let mut opened = Draft::from_query(&draft.to_string());
        prop_assert_eq!(Assignment::take_from(&mut opened), assignment);
        prop_assert_eq!(opened.to_string(), "n=8");
    }
}

#[test]
fn a_blank_assignment_adds_nothing_to_a_link() {
    let mut draft = Draft::from_query("n=8");
    Assignment {
        title: "  ".into(),
        ..Assignment::default()
    }
    .write_to(&mut draft);
    assert_eq!(draft.to_string(), "n=8");
}

#[test]
fn locks_typed_by_hand_may_have_spaces_and_stray_commas() {
    let assignment = Assignment::take_from(&mut Draft::from_query("lock=n,%20seed,"));
    assert_eq!(assignment.locks, ["n", "seed"]);
}

#[test]
fn a_title_cannot_leave_its_attribute() {
    let html = iframe("https://example.org/#/run?n=8&embed=1", r#""><b>"#);
    assert!(
        html.contains(r#"src="https://example.org/#/run?n=8&amp;embed=1""#),
        "{html}"
    );
    assert!(html.contains(r#"title="&quot;&gt;&lt;b&gt;""#), "{html}");
}

#[test]
fn the_longest_link_fills_the_largest_code_and_one_byte_more_has_none() {
    let longest = "x".repeat(QrCode::MAX_BYTES as usize);
    assert_eq!(QrCode::of(&longest).map(|code| code.side), Some(177 + 8));
    assert!(QrCode::of(&format!("{longest}x")).is_none());
}

fn stills(query: &str, last_step: u64) -> Vec<Still> {
    let mut storyboard = Storyboard::new(&Settings::from_query(query).unwrap(), last_step);
    while !storyboard.advance(7) {}
    storyboard.finish()
}

#[test]
fn a_short_run_shows_every_step_and_ends_on_its_solution() {
    let stills = stills("algorithm=backtracking&n=4", u64::MAX);
    let (last, before) = stills.split_last().unwrap();
    assert!(stills.iter().map(|still| still.steps).eq(0..=last.steps));
    assert_eq!(last.board.to_rows(), [1, 3, 0, 2]);
    assert!(last.solved && before.iter().all(|still| !still.solved));
}

#[test]
fn a_long_run_is_sampled_evenly_up_to_the_step_asked_for() {
    let stills = stills("algorithm=backtracking&n=30", 10_001);
    assert!((Storyboard::MAX_STILLS / 2..=Storyboard::MAX_STILLS).contains(&stills.len()));
    let steps: Vec<u64> = stills.iter().map(|still| still.steps).collect();
    let even = (0..10_001).step_by(steps[1] as usize).chain([10_001]);
    assert_eq!(steps, even.collect::<Vec<u64>>());
}

/// What a viewer shows after each frame, as RGBA, with the frame's delay.
fn played(file: &[u8]) -> Vec<(Vec<u8>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut screen = Vec::new();
    let frames = options.read_info(file).unwrap().into_iter().map(|frame| {
        let frame = frame.unwrap();
        screen.resize(frame.buffer.len(), 0);
        for (shown, pixel) in screen.chunks_mut(4).zip(frame.buffer.chunks(4)) {
            if pixel[3] > 0 {
                shown.copy_from_slice(pixel);
            }
        }
        (screen.clone(), frame.delay)
    });
    frames.collect()
}

#[test]
fn flat_colours_play_back_exactly_even_when_nothing_changes() {
    let (dark, light, red) = ([28, 36, 64, 255], [240, 242, 249, 255], [201, 42, 60, 255]);
    let first = [dark, light, light, dark].concat();
    let second = [dark, red, light, light].concat();
    let frames = vec![(first, 10), (second.clone(), 20), (second, 300)];
    let mut animation = Animation::new(2, 2);
    for (picture, delay) in frames.clone() {
        animation.add(picture, delay);
    }
    assert_eq!(played(&animation.finish()), frames);
}

#[test]
fn beyond_255_colours_the_rarest_take_their_nearest() {
    // 512 colours: of each close pair, one is twice as common as the other.
    let pair = |i: u8| [8, 8, 0].map(|blue| [i & 0xf0, i << 4, blue, 255]).concat();
    let picture: Vec<u8> = (0..=255).flat_map(pair).collect();
    let mut animation = Animation::new(3, 256);
    animation.add(picture.clone(), 1);
    let shown = played(&animation.finish()).remove(0).0;
    let worst = shown
        .iter()
        .zip(&picture)
        .map(|(a, b)| a.abs_diff(*b))
        .max();
    assert_eq!(worst, Some(16));
}
