import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SECOND } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { mutationAskingFor } from '../../support/operations.js'
import { addTask } from '../../support/quests.js'
import { agentInParty } from '../../support/runs.js'
import { inboxOf, say } from '../../support/talk.js'

const guild = useGuild()

const latest = (list, choice) => list.at(-1 - (choice % 2))

/** Sends a mutation that may be refused, or may come with a token that has ended. Nothing else may go wrong. */
async function mayFail(caller, name, args) {
  if (!caller || Object.values(args).includes(undefined)) return
  const { errors = [] } = await caller.request(
    mutationAskingFor(name, args, 'userErrors { code }'),
    args,
  )
  expect(errors.filter(({ extensions }) => extensions.code !== 'UNAUTHENTICATED')).toEqual([])
}

async function start({ agent, runs }, choice) {
  const { run, token } = await agent.attempt('runStart', { mostItems: 1 + (choice % 3) })
  if (run) runs.push({ id: run.id, runner: Object.assign(agent.at(guild), { token }) })
}

const onRun =
  (who, name, args = {}) =>
  (world, choice) =>
    mayFail(world[who], name, { id: latest(world.runs, choice)?.id, ...args })
const onRoom =
  (name) =>
  ({ leader, quest }) =>
    mayFail(leader, name, { id: quest.code })
const onDelegation =
  (name) =>
  ({ member, delegationId }) =>
    mayFail(member, name, { id: delegationId })

const MOVES = [
  start,
  start,
  start,
  ({ leader, quest, agent }) => say(leader, quest, `${agent.handle} hello`),
  ({ member, agent }) => say(member, agent, 'hello'),
  async ({ leader, quest, agent, tasks }) =>
    tasks.push(await addTask(leader, quest, { assigneeId: agent.id })),
  ({ runs, tasks }, choice) =>
    mayFail(runs.at(-1)?.runner, 'taskStart', { id: latest(tasks, choice)?.id }),
  ({ leader, tasks }, choice) => mayFail(leader, 'taskCancel', { id: latest(tasks, choice)?.id }),
  onRun('agent', 'runReport', { entries: [{ text: 'Working' }] }),
  onRun('agent', 'runComplete'),
  onRun('agent', 'runFail', { reason: 'Crashed' }),
  onRun('member', 'runStop'),
  onRun('member', 'runRetry'),
  onRoom('roomStop'),
  onRoom('roomResume'),
  onRoom('roomResume'),
  onDelegation('delegationPause'),
  onDelegation('delegationResume'),
  onDelegation('delegationResume'),
]

async function expectLiveRunsHaveTheirGround({ agent }) {
  const live = await guild.sql(
    `SELECT item_ids AS "itemIds",
       EXISTS (SELECT FROM rooms WHERE id = room_id AND stopped) AS "isRoomStopped",
       EXISTS (SELECT FROM delegations WHERE agent_id = $1 AND status = 'PAUSED') AS "isPaused",
       EXISTS (SELECT FROM inbox_items AS item JOIN tasks AS task ON task.id = item.task_id
         WHERE item.id = ANY (item_ids) AND item.kind = 'TASK_ASSIGNED' AND task.status = 'CANCELLED'
       ) AS "isCancelled"
     FROM runs WHERE agent_id = $1 AND ended_at IS NULL AND expires_at > $2`,
    [agent.id, guild.now()],
  )
  for (const run of live) {
    expect(run).toMatchObject({ isRoomStopped: false, isPaused: false, isCancelled: false })
  }
  const claimed = live.flatMap((run) => run.itemIds)
  expect(new Set(claimed).size).toBe(claimed.length)
}

/** With every hold lifted, a listener that does its work must be able to empty the inbox. */
async function expectNothingLost(world) {
  const { member, agent, leader, tasks } = world
  await onRoom('roomResume')(world)
  await onDelegation('delegationResume')(world)
  for (const { id } of tasks) await mayFail(leader, 'taskCancel', { id })
  await guild.advance(100 * SECOND, { fireTimers: false })
  while ((await inboxOf(agent, 'id')).length > 0) {
    const { run } = await agent.attempt('runStart')
    if (run) {
      await agent.do('runComplete', { id: run.id })
      continue
    }
    await guild.advance(0)
    const { runs } = await member.query('{ runs(parked: true) { nodes { id } } }')
    for (const { id } of runs.nodes) await member.do('runRetry', { id })
  }
  const unhandled = await guild.sql(
    `SELECT id FROM inbox_items AS item WHERE recipient_id = $1 AND kind = 'MESSAGE'
       AND NOT EXISTS (SELECT FROM runs WHERE id = item.run_id AND (status = 'SUCCEEDED' OR cause = 'UNTOUCHED'))`,
    [agent.id],
  )
  expect(unhandled).toEqual([])
}

test('however starts, stops and failures race, no run outlives its ground and no item is lost', () => {
  const move = fc.tuple(fc.constantFrom(...MOVES.keys()), fc.nat(5))
  const turns = fc.array(fc.tuple(move, move, move), { minLength: 40, maxLength: 40 })
  const game = fc.asyncProperty(turns, async (drawn) => {
    const world = { ...(await agentInParty(guild)), runs: [], tasks: [] }
    for (const together of drawn) {
      await Promise.all(together.map(([index, choice]) => MOVES[index](world, choice)))
      await expectLiveRunsHaveTheirGround(world)
    }
    expect(world.runs).not.toEqual([])
    await expectNothingLost(world)
  })
  return fc.assert(game, { seed: 19, numRuns: 6, unbiased: true, endOnFailure: true })
})
