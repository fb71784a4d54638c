import { expect } from 'vitest'
import { someoneNear, takesPart } from './board.js'
import { UNFINISHED } from './tasks.js'

// A message with `[task]` lines. The trail says which commands they ran, and each is judged as a move.

const TO_FINISH = ['taskAccept', 'taskStart', 'taskComplete']

/** The commands that a line may run, by its status. */
const RUNS = {
  create: ['taskOpen'],
  ack: ['taskOpen', 'taskAccept'],
  in_progress: ['taskAccept', 'taskStart', 'taskReportProgress'],
  blocked: ['taskAccept', 'taskBlock'],
  done: TO_FINISH,
  review_ok: ['taskApprove', ...TO_FINISH],
  rework: ['taskSendBack'],
}

function someLine(world, dice, quest) {
  const tasks = world.inParty('tasks', quest)
  const unfinished = tasks.filter((task) => UNFINISHED.includes(task.status))
  const task = dice.chance(85) ? dice.favour(unfinished, tasks) : undefined
  if (!task) return { id: `part-${dice.below(20)}`, status: dice.pick(['create', 'ack', 'done']) }
  const likely =
    task.status === 'IN_REVIEW' ? ['review_ok', 'rework'] : ['ack', 'in_progress', 'done', 'done']
  return { id: task.alias ?? task.code, status: dice.favour(likely, Object.keys(RUNS)) }
}

function commandsOf({ guild }, { caller }, { message }) {
  return guild.sql(
    `SELECT action, outcome, error_code AS "errorCode", approval_id AS "approvalId",
       subject_id::text AS "subjectId"
     FROM audit.actions
     WHERE scope IS NOT NULL AND actor_id = $1
       AND occurred_at = (SELECT sent_at FROM messages WHERE id = $2)
     ORDER BY position`,
    [caller.id, message.id],
  )
}

/** A task that the line itself made is not in the state yet, and is any participant's. */
function requestOf(world, { caller, quest }, { action, subjectId }) {
  if (action === 'taskOpen') return { caller, subjectId: quest.id }
  if (world.state.tasks.some(({ id }) => id === subjectId)) return { caller, subjectId }
  return { caller, right: { holdings: world.inParty('roster', quest), partyId: quest.partyId } }
}

export const taskLineMoves = {
  messageSend: {
    weight: 0,
    plan(world, dice) {
      const { quests } = world.state
      const atWork = quests.filter((each) => each.partyStatus !== 'DISBANDED')
      const quest = dice.favour(atWork, quests)
      const { partyId } = quest
      const line = someLine(world, dice, quest)
      const text = `Some news.\n[task] id=${line.id} status=${line.status} note=A word`
      const args = { input: { to: { partyId }, text } }
      return { caller: someoneNear(world, dice, quest), args, quest, partyId, line }
    },
    selection: 'signals { error { code } }',
    permits: takesPart,
    async inner(world, request, payload) {
      const ran = await commandsOf(world, request, payload)
      expect(RUNS[request.line.status]).toEqual(
        expect.arrayContaining(ran.map((one) => one.action)),
      )
      expect(payload.signals).toMatchObject([{ line: 2 }])

      // A line is applied whole or not at all.
      const { error } = payload.signals[0]
      const outcomes = new Set(ran.map((one) => one.outcome))
      if (error) expect(outcomes, 'a line that failed').not.toContain('allowed')
      else expect(outcomes, 'a line that was applied').toEqual(new Set(['allowed']))

      return ran.map((one) => ({
        name: one.action,
        request: requestOf(world, request, one),
        answer: {
          outcome: one.errorCode ?? 'allowed',
          payload: { approval: { id: one.approvalId } },
        },
      }))
    },
  },
}
