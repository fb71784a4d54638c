import { expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { playGames } from './game.js'
import { orderKindsMet } from './inbox-invariants.js'
import { moves } from './moves/index.js'

const guild = useGuild()

// For a longer search: MODEL_SEED=7 MODEL_GAMES=50 npx vitest run test/guild/model/model.slow
const SEED = Number(process.env.MODEL_SEED ?? 1)
const GAMES = Number(process.env.MODEL_GAMES ?? 3)

const WANTED_OUTCOMES = [
  'FORBIDDEN',
  'SCOPE_MISSING',
  'DELEGATION_INACTIVE',
  'APPROVAL_REQUIRED',
  'UNAUTHENTICATED',
  'FAILED',
]

test('whatever anyone sends, acts have authority, states follow the tables, orders stand and scores equal the ledger', {
  timeout: GAMES * 4 * MINUTE,
}, async () => {
  const turns = await playGames(guild, { seed: SEED, games: GAMES, turns: 200 })

  // A game in which nearly everything was refused would prove little.
  const allowed = new Set(
    turns.filter((turn) => turn.outcome === 'allowed').map(({ name }) => name),
  )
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
