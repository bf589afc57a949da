import assert from "node:assert/strict";
import { Refusal, TapeMismatch } from "../../server/engine/errors.ts";
import { Session, firstSave } from "../../server/engine/session.ts";

const bid = (seat) => ({ seat, default: 0 });

/** Each round both seats bid 0 to 3 in secret, a die is rolled, and seat 0 says what to multiply it by. */
function auction(state, host) {
  function* round() {
    const bids = yield [bid(0), bid(1)];
    const die = host.draw(6, "die");
    state.totals = state.totals.map((total, seat) => total + bids[seat]);
    host.emit({ bids, die });
    const [factor] = yield [bid(0)];
    if (state.cursed) throw new Error("a faulty rule");
    state.totals[0] += factor * die;
    host.emit({ factor });
  }
  return {
    nextStep: () => (state.rounds-- > 0 ? round() : undefined),
    answerProblem: (_prompt, answer) => ([0, 1, 2, 3].includes(answer) ? undefined : "Bid from 0 to 3."),
    signalProblem: ({ leave }) => (state.left.includes(leave) ? "You have left already." : undefined),
    applySignal({ leave, curse, skip }) {
      if (leave !== undefined) state.left.push(leave);
      if (curse) state.cursed = true;
      return skip ? "abandonStep" : "continue";
    },
    hasLeft: (seat) => state.left.includes(seat),
  };
}

const OPTIONS = { ruleset: auction, chance: (index, sides) => (index + 4) % sides };
const start = (options = {}) =>
  new Session(firstSave({ rounds: 2, totals: [0, 0], left: [] }), { ...OPTIONS, ...options });
const restore = (save, options = {}) => new Session(JSON.parse(JSON.stringify(save)), { ...OPTIONS, ...options });
const viewOf = (session) => structuredClone([session.state, session.prompts, session.unanswered, session.save()]);

/** Answers the first open prompt with each answer in turn. */
function play(session, ...answers) {
  for (const answer of answers) session.answer(session.unanswered[0].seat, session.unanswered[0].id, answer);
  return session;
}

describe("a session", () => {
  it("runs to the end, numbering its prompts and its draws", () => {
    const session = play(start(), 1, 2, 3);
    assert.deepEqual(
      session.prompts.map(({ id }) => id),
      [4, 5],
    );
    play(session, 0, 1, 1);
    assert.deepEqual([session.state.totals, session.prompts], [[1 + 3 * 4 + 5, 3], []]);
    assert.deepEqual(session.takeEvents(), [
      { bids: [1, 2], die: 4 },
      { factor: 3 },
      { bids: [0, 1], die: 5 },
      { factor: 1 },
    ]);
    assert.deepEqual(session.takeEvents(), []);
  });

  it("keeps answers sealed and revisable until the last is in", () => {
    const session = start();
    for (const answer of [1, 2, 3]) session.answer(1, 2, answer);
    assert.deepEqual([session.state.totals, session.takeEvents()], [[0, 0], []]);
    assert.deepEqual(
      session.prompts.map((prompt) => session.sealedAnswer(prompt)),
      [undefined, 3],
    );
    assert.equal(session.save().tape.length, 1, "revisions must not make the save grow");
    assert.deepEqual(play(restore(session.save()), 0).state.totals, [0, 3]);
    assert.deepEqual(play(session, 0).state.totals, [0, 3]);
  });

  it("refuses stale, early, foreign and illegal requests with a reason, and changes nothing", () => {
    const session = play(start(), 1, 2);
    session.signal({ leave: 1 });
    session.takeEvents();
    const before = viewOf(session);
    for (const [request, message] of [
      [() => session.answer(0, 1, 3), /no longer open/],
      [() => session.answer(0, 4, 3), /no longer open/],
      [() => session.answer(1, 3, 3), /not yours/],
      [() => session.answer(0, 3, 9), /Bid from 0 to 3/],
      [() => session.answer(0, 3, undefined), /Bid from 0 to 3/],
      [() => session.signal({ leave: 1 }), /left already/],
    ] as const) {
      assert.throws(request, (error) => error instanceof Refusal && message.test(error.message));
      assert.deepEqual([viewOf(session), session.takeEvents()], [before, []]);
    }
  });

  it("keeps a sealed answer when its revision is illegal", () => {
    const session = play(start(), 2);
    assert.throws(() => session.answer(0, 1, 9), Refusal);
    assert.deepEqual(play(restore(session.save()), 1).state.totals, [2, 1]);
  });

  it("gives a seat that has left its defaults, and takes no answer from it", () => {
    const session = start();
    session.answer(1, 2, 3);
    session.signal({ leave: 1 });
    assert.throws(() => session.answer(1, 2, 1), Refusal);
    assert.deepEqual(play(session, 1, 0, 1, 0).state.totals, [2, 0]);
  });

  it("drops the rest of a step when a signal says so", () => {
    const session = play(start(), 1, 2);
    session.signal({ skip: true });
    assert.throws(() => session.answer(0, 3, 1), Refusal);
    assert.deepEqual(
      session.prompts.map(({ id }) => id),
      [4, 5],
    );
  });
});

describe("a save", () => {
  for (const singleCheckpoint of [false, true]) {
    it(`restores at every point without rolling again, with ${singleCheckpoint ? "one checkpoint" : "many"}`, () => {
      const session = start({ singleCheckpoint });
      for (const input of [1, 2, 3, 2, { leave: 1 }, 1]) {
        if (typeof input === "number") play(session, input);
        else session.signal(input);
        const twin = restore(session.save(), { singleCheckpoint, chance: () => assert.fail("it rolled again") });
        assert.deepEqual(viewOf(twin), viewOf(session));
        assert.equal(twin.takeEvents().length, session.save().events);
      }
      assert.deepEqual(session.state.totals, [20, 2]);
    });
  }

  it("goes back only to the start of the step, and carries on with the next draw", () => {
    const save = play(start(), 1, 2, 3).save();
    assert.deepEqual(save.tape, []);
    assert.deepEqual(play(restore(save), 0, 0).takeEvents(), [{ bids: [0, 0], die: 5 }]);
  });

  it("is not changed by later play, in its own session or in a fork", () => {
    const session = play(start(), 1);
    const save = session.save();
    const before = structuredClone(save);
    play(new Session(save, OPTIONS), 3, 3);
    assert.deepEqual(session.state.totals, [0, 0]);
    play(session, 2, 2);
    assert.deepEqual(save, before);
  });

  it("undoes a command whose rule threw", () => {
    const session = play(start(), 1, 2);
    const save = session.save();
    session.signal({ curse: true });
    assert.throws(() => play(session, 1), /a faulty rule/);
    assert.deepEqual(play(restore(save), 1).state.totals, [5, 2]);
  });

  const bids = [
    { prompt: 1, answer: 1 },
    { prompt: 2, answer: 2 },
  ];
  for (const [fault, tape] of Object.entries({
    "a draw that the rules do not make": [3],
    "an answer where the rules draw": [...bids, { prompt: 3, answer: 1 }],
    "a draw too big for the die": [...bids, 6],
    "an answer to a prompt that is not open": [{ prompt: 7, answer: 1 }],
    "an illegal answer": [{ prompt: 1, answer: 9 }],
    "an illegal signal": [{ signal: { leave: 1 } }, { signal: { leave: 1 } }],
  })) {
    it(`is a mismatch if its tape holds ${fault}`, () => {
      assert.throws(() => restore({ ...start().save(), tape }), TapeMismatch);
    });
  }
});
