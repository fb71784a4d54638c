import fc from 'fast-check'
import { expect, test } from 'vitest'
import { STANDING } from '../../../src/guild/runtime/withdrawal/table.js'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { boardGame } from './board-game.js'
import {
  expectNoApprovalOfOwnWork,
  expectNoEarlyWork,
  expectParentsFollowChildren,
} from './board-invariants.js'
import { Dice } from './dice.js'
import { expectOnlyStandingOrders, MODELLED_KINDS, orderKindsMet } from './inbox-invariants.js'
import {
  expectAuthorityAsModelled,
  expectScoresEqualLedger,
  expectStatesFollowTables,
  expectTeamsInOrder,
  expectTrailAsModelled,
} from './invariants.js'
import { moves } from './moves/index.js'
import { play } from './play.js'
import { World } from './world.js'

const guild = useGuild()

// For a longer search: MODEL_SEED=7 MODEL_GAMES=50 npx vitest run test/guild/model
const SEED = Number(process.env.MODEL_SEED ?? 1)
const GAMES = Number(process.env.MODEL_GAMES ?? 3)
const TURNS = 200

/** No sum of these is near an hour, when things expire, so the real time that passes decides nothing. */
const PAUSES = [40 * MINUTE, 40 * MINUTE, 40 * MINUTE, 80 * 60 * MINUTE]

const WANTED_OUTCOMES = [
  'FORBIDDEN',
  'SCOPE_MISSING',
  'DELEGATION_INACTIVE',
  'APPROVAL_REQUIRED',
  'UNAUTHENTICATED',
  'FAILED',
]

/** Chance seldom fills a standing party, and without one its moves are never allowed. */
function* fillStandingParty(world) {
  const [member] = world.members
  yield ['partyCreate', { caller: member, args: { input: { name: 'Wardens' } } }]
  const { id } = world.state.parties[0]
  for (const agent of world.agents.filter((each) => world.authority.inForce(each.id, member.id))) {
    yield ['partyInvite', { caller: member, args: { id, actorId: agent.id }, subjectId: id }]
  }
}

const questGame = {
  opening: fillStandingParty,
  deck: Object.entries(moves).flatMap(([name, move]) =>
    Array(move.weight).fill({ name, plan: (world, dice) => move.plan(world, dice) }),
  ),
}

/** The moves that some game has allowed. The others are tried more often, since some are rarely possible. */
const allowed = new Set()

function nextMove(world, dice, deck) {
  const untried = deck.filter(({ name }) => !allowed.has(name))
  const { name, plan } = dice.pick(untried.length > 0 && dice.chance(30) ? untried : deck)
  const request = plan(world, dice)
  return request ? [name, request] : nextMove(world, dice, deck)
}

async function takeTurn(world, dice, history, { deck, scripted }) {
  if (!scripted && dice.chance(2)) {
    history.push({ name: 'the clock', outcome: 'moved' })
    await guild.advance(dice.pick(PAUSES), { fireTimers: false })
    return {}
  }
  const [name, request] = scripted ?? nextMove(world, dice, deck)
  const turn = { name, caller: request.caller.handle, args: request.args, outcome: undefined }
  history.push(turn)
  const { outcome, follows } = await play(world, name, request)
  turn.outcome = outcome
  if (outcome === 'allowed') allowed.add(name)
  return follows
}

async function playGame(dice, { opening, deck }) {
  const since = guild.now()
  const world = await World.create(guild)
  const history = []
  const script = opening(world)
  try {
    for (let turn = 0; turn < TURNS; turn++) {
      const before = world.state
      const follows = await takeTurn(world, dice, history, { deck, scripted: script.next().value })
      await world.refresh()
      expectStatesFollowTables(world, before, follows)
      expectTeamsInOrder(world)
      expectParentsFollowChildren(world, before)
      expectNoEarlyWork(world, before)
      expectNoApprovalOfOwnWork(world)
      expectOnlyStandingOrders(world, before)
      expectScoresEqualLedger(world)
      expectAuthorityAsModelled(world)
    }
    await expectTrailAsModelled(world, since)
  } catch (cause) {
    const last = history.slice(-12).map((turn) => JSON.stringify(turn))
    throw new Error(`Turn ${history.length} failed. The last turns:\n${last.join('\n')}`, { cause })
  }
  return history
}

test('the model knows every kind of item that can be withdrawn', () => {
  const orders = Object.keys(STANDING).filter((kind) => STANDING[kind])
  expect(MODELLED_KINDS.toSorted()).toEqual(orders.toSorted())
})

test('whatever anyone sends, acts have authority, states follow the tables, orders stand and scores equal the ledger', {
  timeout: GAMES * 4 * MINUTE,
}, async () => {
  const turns = []
  for (const kind of [boardGame, questGame]) {
    const game = fc.asyncProperty(fc.infiniteStream(fc.nat()), async (numbers) => {
      turns.push(...(await playGame(new Dice(numbers), kind)))
    })
    await fc.assert(game, { seed: SEED, numRuns: GAMES, unbiased: true, endOnFailure: true })
  }

  // A game in which nearly everything was refused would prove little.
  expect(Object.keys(moves).filter((name) => !allowed.has(name))).toEqual([])
  const outcomes = new Set(turns.map((turn) => turn.outcome))
  expect(WANTED_OUTCOMES.filter((outcome) => !outcomes.has(outcome))).toEqual([])
  expect(orderKindsMet.size).toBeGreaterThan(15)
  const [acts] = await guild.sql(
    `SELECT count(on_behalf_of_id)::int AS delegated, count(approver_id)::int AS approved,
       count(*) FILTER (WHERE cardinality(chain) > 1)::int AS "byWorkers"
     FROM audit.actions WHERE outcome = 'allowed' AND scope IS NOT NULL`,
  )
  expect(acts.delegated).toBeGreaterThan(50)
  expect(acts.approved).toBeGreaterThan(10)
  expect(acts.byWorkers).toBeGreaterThan(0)
  const [board] = await guild.sql(
    `SELECT count(*) FILTER (WHERE derived AND status = 'COMPLETED')::int AS "finished parents",
       count(*) FILTER (WHERE parent_id IS NOT NULL AND NOT slot)::int AS subtasks,
       count(*) FILTER (WHERE slot AND attempt > 0)::int AS "started slots",
       count(*) FILTER (WHERE plan_status IS NOT NULL AND attempt > 0)::int AS "started on a plan",
       count(*) FILTER (WHERE attempt > 0 AND id IN (SELECT task_id FROM task_dependencies))::int
         AS "started after others"
     FROM tasks`,
  )
  expect(Object.keys(board).filter((name) => board[name] === 0)).toEqual([])
})
