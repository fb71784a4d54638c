import type { History } from './history.js'

export interface Violation {
  rule:
    | 'lost'
    | 'doubled'
    | 'overfilled'
    | 'gap'
    | 'repeat'
    | 'disorder'
    | 'chain'
    | 'not retryable'
  what: string
}

type Findings = Generator<Violation, void>

function* exactly(expected: number, found: readonly unknown[], what: string): Findings {
  if (found.length < expected) yield { rule: 'lost', what }
  if (found.length > expected) yield { rule: 'doubled', what }
}

/** A write that ran twice has another id, so its copies are found by their text or title. */
function* storedOnce(id: string, copies: readonly { id: string }[], what: string): Findings {
  if (!copies.some((copy) => copy.id === id)) yield { rule: 'lost', what }
  if (copies.length > 1) yield { rule: 'doubled', what }
}

function logged({ stored }: History, kind: string, subjectId: string, times = 1): Findings {
  const events = stored.events.filter((each) => each.kind === kind && each.subjectId === subjectId)
  return exactly(times, events, `the ${kind} event of ${subjectId}`)
}

function* checkMessages(history: History): Findings {
  const { told, stored } = history
  for (const { id, text, woke } of told.messages) {
    const copies = stored.messages.filter((each) => each.text === text)
    yield* storedOnce(id, copies, `message ${id}`)
    yield* logged(history, 'MESSAGE_SENT', id)
    for (const agentId of woke) {
      const calls = told.handled.filter((each) => each.messageId === id && each.agentId === agentId)
      yield* exactly(1, calls, `the wake-up of ${agentId} by message ${id}`)
    }
  }
}

function* checkRaces(history: History): Findings {
  for (const { questId, title, seats, winners } of history.told.races) {
    const copies = history.stored.quests.filter((each) => each.title === title)
    yield* storedOnce(questId, copies, `quest ${questId}`)
    yield* logged(history, 'QUEST_POSTED', questId)
    yield* logged(history, 'SEAT_TAKEN', questId, seats)

    const holders = copies.find((each) => each.id === questId)?.holders ?? []
    if (new Set([...winners, ...holders]).size > seats) {
      yield { rule: 'overfilled', what: `the seats of quest ${questId}` }
    }
    for (const winner of winners) {
      const held = holders.filter((holder) => holder === winner)
      yield* exactly(1, held, `the seat of ${winner} in quest ${questId}`)
    }
    if (holders.some((holder) => !winners.includes(holder))) {
      yield { rule: 'lost', what: `the answer to a holder in quest ${questId}, who was refused` }
    }
  }
}

function* checkTasks(history: History): Findings {
  for (const { id, title, starters } of history.told.tasks) {
    const copies = history.stored.tasks.filter((each) => each.title === title)
    yield* storedOnce(id, copies, `task ${id}`)
    for (const kind of ['TASK_CREATED', 'TASK_STARTED', 'TASK_COMPLETED']) {
      yield* logged(history, kind, id)
    }

    const task = copies.find((each) => each.id === id)
    if (starters.length > 1 || (task && task.attempt > 1)) {
      yield { rule: 'doubled', what: `the start of task ${id}` }
    }
    if (task?.status !== 'COMPLETED' || task.assigneeId !== starters[0]) {
      yield { rule: 'lost', what: `the work on task ${id}` }
    }
  }
}

function* checkStreams({ told, stored }: History): Findings {
  for (const { name, of, ids } of told.streams) {
    const expected = stored[of].map(({ id }) => id)
    const received = new Set(ids)
    const missed = expected.find((id) => !received.has(id))
    if (missed) yield { rule: 'gap', what: `${name} never got ${missed}` }
    if (received.size < ids.length) yield { rule: 'repeat', what: `${name} got an item twice` }

    const inOrder = expected.filter((id) => received.has(id))
    const misplaced = [...received].find((id, index) => id !== inOrder[index])
    if (misplaced) yield { rule: 'disorder', what: `${name} got ${misplaced} out of its place` }
  }
}

/** Compares what the callers were told with what the database holds. Empty if all is well. */
export function check(history: History): Violation[] {
  const violations = [checkMessages, checkRaces, checkTasks, checkStreams].flatMap((part) => [
    ...part(history),
  ])
  const { chainProblem } = history.stored
  if (chainProblem !== null) violations.push({ rule: 'chain', what: chainProblem })
  for (const code of history.told.outageAnswers) {
    if (code !== 'UNAVAILABLE') violations.push({ rule: 'not retryable', what: code })
  }
  return violations
}
