import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { Dice } from './dice.js'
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

const WEIGHTED = Object.entries(moves).flatMap(([name, move]) => Array(move.weight).fill(name))

function nextMove(world, dice) {
  const name = dice.pick(WEIGHTED)
  const request = moves[name].plan(world, dice)
  return request ? { name, request } : nextMove(world, dice)
}

async function takeTurn(world, dice, history) {
  if (dice.chance(2)) {
    history.push({ name: 'the clock', outcome: 'moved' })
    await guild.advance(dice.pick(PAUSES), { fireTimers: false })
    return {}
  }
  const { name, request } = nextMove(world, dice)
  const turn = { name, caller: request.caller.handle, args: request.args, outcome: undefined }
  history.push(turn)
  const { outcome, follows } = await play(world, name, request)
  turn.outcome = outcome
  return follows
}

async function playGame(dice) {
  const since = guild.now()
  const world = await World.create(guild)
  const history = []
  try {
    for (let turn = 0; turn < TURNS; turn++) {
      const before = world.state
      const follows = await takeTurn(world, dice, history)
      await world.refresh()
      expectStatesFollowTables(world, before, follows)
      expectTeamsInOrder(world)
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

test('whatever anyone sends, acts have authority, states follow the tables and scores equal the ledger', {
  timeout: GAMES * 2 * MINUTE,
}, async () => {
  const turns = []
  const game = fc.asyncProperty(fc.infiniteStream(fc.nat()), async (numbers) => {
    turns.push(...(await playGame(new Dice(numbers))))
  })
  await fc.assert(game, { seed: SEED, numRuns: GAMES, unbiased: true, endOnFailure: true })

  // A game in which nearly everything was refused would prove little.
  const allowed = new Set(
    turns.filter((turn) => turn.outcome === 'allowed').map((turn) => turn.name),
  )
  expect(Object.keys(moves).filter((name) => !allowed.has(name))).toEqual([])
  const outcomes = new Set(turns.map((turn) => turn.outcome))
  expect(WANTED_OUTCOMES.filter((outcome) => !outcomes.has(outcome))).toEqual([])
  const [acts] = await guild.sql(
    `SELECT count(on_behalf_of_id)::int AS delegated, count(approver_id)::int AS approved,
       count(*) FILTER (WHERE cardinality(chain) > 1)::int AS "byWorkers"
     FROM audit.actions WHERE outcome = 'allowed' AND scope IS NOT NULL`,
  )
  expect(acts.delegated).toBeGreaterThan(50)
  expect(acts.approved).toBeGreaterThan(10)
  expect(acts.byWorkers).toBeGreaterThan(0)
})
