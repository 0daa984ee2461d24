//! A race as it is played: its lanes, its one set of controls and its chart.

use std::rc::Rc;

use yew::prelude::*;

use super::lane::LaneCard;
use crate::engine::{Activity, Player};
use crate::formats::words::counted;
use crate::lab::race::{Race, RaceFrame, Racer};
use crate::web::browser::clock;
use crate::web::components::chart::ChartView;
use crate::web::components::run_view::{
    Command, Speed, Transport, TransportState, use_playback_keys, use_readable,
};
use crate::web::hooks::{Model, use_animation_frames, use_model_for};

/// A step takes several evaluations, so the automatic speed is this many notches above a run's.
const HEAD_START: u64 = 3;

pub struct RacePlayback {
    pub racers: Vec<Racer>,
    pub player: Player<RaceFrame>,
    speed: Option<Speed>,
    commanded_at: f64,
}

impl RacePlayback {
    fn new(racers: &[Racer], speed: Option<Speed>) -> Self {
        let race = Race::new(racers.iter().map(|entrant| &entrant.settings));
        Self {
            racers: racers.to_vec(),
            player: Player::new(race, Rc::new(clock::now)),
            speed,
            commanded_at: 0.0,
        }
    }

    fn speed(&self) -> Speed {
        let played = if self.player.is_playing() {
            clock::now() - self.commanded_at
        } else {
            0.0
        };
        self.speed
            .unwrap_or(Speed::after(played).faster_by(HEAD_START))
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Step | Command::Finish => self.player.frame().next.is_some(),
            Command::Back => self.player.place() > 0,
            _ => true,
        }
    }

    fn obey(&mut self, command: Command) {
        let RaceFrame { previous, next, .. } = **self.player.frame();
        self.commanded_at = clock::now();
        match command {
            Command::Toggle if !self.player.is_playing() => self.player.play(),
            Command::Step => self.player.seek(next.unwrap_or(u64::MAX)),
            Command::Back => self.player.seek(previous),
            Command::Seek(clock) => self.player.seek(clock),
            Command::Finish => self.player.seek(u64::MAX),
            Command::Reset => self.player.seek(0),
            _ => self.player.pause(),
        }
    }

    fn is_seeking(&self) -> bool {
        matches!(self.player.activity(), Activity::Seeking(_))
    }
}

#[derive(PartialEq, Properties)]
pub struct TrackProps {
    pub racers: Vec<Racer>,
    /// Each is given a lane.
    pub on_edit: Callback<usize>,
    pub on_remove: Option<Callback<usize>>,
}

#[component]
pub fn Track(
    TrackProps {
        racers,
        on_edit,
        on_remove,
    }: &TrackProps,
) -> Html {
    let kept_speed = use_mut_ref(|| None);
    let race = use_model_for(racers.clone(), |racers| {
        RacePlayback::new(racers, *kept_speed.borrow())
    });
    kept_speed.replace(race.read().speed);
    let (state, on_command) = (race.read(), race.callback(RacePlayback::obey));
    use_playback_keys(on_command.clone(), false);
    let animate = race.callback(|race, ()| race.player.animate(race.speed().rate()));
    use_animation_frames(state.player.activity() != Activity::Paused, move || {
        animate.emit(());
    });
    let (player, frame) = (&state.player, state.player.frame());
    let transport = TransportState {
        is_playing: player.is_playing(),
        is_waiting: state.is_seeking(),
        possible: Command::BUTTONS
            .into_iter()
            .filter(|&command| state.can(command))
            .collect(),
        ticks: Some((player.place(), player.source().reached())),
        counts: (frame.clock, player.source().reached()),
        unit: "evaluation",
        speed: state.speed(),
        is_speed_automatic: state.speed.is_none(),
    };
    let headline = match (player.activity(), frame.next, frame.clock) {
        (Activity::Playing { .. }, ..) => "Running".to_owned(),
        (Activity::Seeking(_), ..) => "Working".to_owned(),
        (_, None, _) => "Finished".to_owned(),
        (_, _, 0) => "Ready".to_owned(),
        (_, _, clock) => format!("Paused at {}", counted(clock, "evaluation")),
    };
    let slow = use_readable(&race, player.activity() == Activity::Paused, 170.0);
    html! {
        <>
            <div class="race-lanes" style={format!("--lanes:{}", racers.len())}>
                for lane in 0..racers.len() {
                    <LaneCard race={&race} {lane} on_edit={on_edit.reform(move |()| lane)}
                        on_remove={on_remove.as_ref().map(|on_remove| on_remove.reform(move |()| lane))} />
                }
            </div>
            <div class="race-below">
                <div class="card race-controls">
                    <div class="watch-status">
                        <p role="status">
                            <strong>{ headline }<span class="visually-hidden">{ ". " }</span></strong>
                            <span>{ frame.verdict(racers).unwrap_or_else(|| "The first to reach no conflicts wins.".to_owned()) }</span>
                        </p>
                    </div>
                    <Transport state={transport} {on_command} on_speed={race.callback(|race, speed| race.speed = speed)} />
                </div>
                <RaceChart race={slow} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RaceChartProps {
    race: Model<RacePlayback>,
}

#[component]
fn RaceChart(RaceChartProps { race }: &RaceChartProps) -> Html {
    let state = race.read();
    html! {
        <section class="card" aria-label="Convergence">
            <ChartView chart={Rc::new(state.player.frame().chart(&state.racers))} height=185
                on_pick={race.callback(|race, clock: f64| race.obey(Command::Seek(clock as u64)))} />
        </section>
    }
}
