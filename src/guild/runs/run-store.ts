import { validate as isUuid } from 'uuid'
import type { Sql } from '../../platform/database/client.js'
import { lockOutSharers } from '../../platform/database/locks.js'
import type { InboxItem, Run } from '../../platform/database/models.js'
import { Prisma } from '../../platform/database/models.js'
import { readRows, rowOf } from '../../platform/database/rows.js'
import { anyId, querySql } from '../../platform/database/statements.js'
import { sendAhead } from '../../platform/database/transaction.js'
import { sqlMayLock } from '../authority/identity/authority-locks.js'
import { runsLockName } from '../authority/identity/run-tokens.js'
import { lockItems } from '../inbox/parked.js'
import { batchedSlice, slice } from '../kernel/deciding/slices.js'
import { byId, grouped } from '../kernel/graphql/context.js'
import type { Step } from '../kernel/step.js'

export const RUN = rowOf('Run', 'run')

const runSlice = batchedSlice('run', async ({ tx }, ids) => {
  const runs = await readRows(tx, RUN)`/* readRuns */
    SELECT ${RUN.json} FROM runs AS run WHERE id = ${anyId(ids.filter(isUuid))}`
  return byId(runs)
})

/** Finds runs as this command has left them. It takes no lock. */
export function runsById({ copy }: Step, ids: readonly string[]): Run[] {
  const missing = ids.filter((id) => !copy.find('Run', id))
  const loaded = copy.readAll(missing.map((id) => runSlice(id))).filter((run) => run !== undefined)
  copy.adoptAll('Run', loaded)
  return ids.flatMap((id) => copy.find('Run', id) ?? [])
}

/** Finds a run without adopting it, for a command that goes on to lock it. */
export function peekAtRun({ copy }: Step, id: string): Run | undefined {
  return copy.read(runSlice(id))
}

/** Takes the lock under which an agent's runs start and end, and reads those that have not ended. */
export const openRunsSlice = batchedSlice(
  'open runs',
  async (source, agentIds) => {
    const { tx } = source
    sendAhead(tx, lockOutSharers(tx, ...agentIds.map(runsLockName)))
    const runs = await readRows(tx, RUN)`/* lockOpenRuns */
      SELECT ${RUN.json} FROM runs AS run WHERE agent_id = ${anyId(agentIds)} AND ended_at IS NULL
      ORDER BY id FOR NO KEY UPDATE`
    return grouped(runs, (run) => run.agentId)
  },
  { locks: 'runs' },
)

/** Locks the agents' runs, and returns those not marked as ended. Some may have fallen silent. */
export function lockOpenRuns({ copy }: Step, agentIds: readonly string[]): Run[] {
  const stored = agentIds.flatMap((id) => copy.readOrAssume(openRunsSlice(id), []) ?? [])
  return copy.adoptAll('Run', [...new Set(stored)]).filter((run) => run.endedAt === null)
}

/** Locks one run of an agent, ended or not. */
export const agentsRunSlice = slice(
  'run of an agent',
  async (source, agentId: string, id: string) => {
    const [run] = await readRows(source.tx, RUN)`/* lockRunOfAgent */
      SELECT ${RUN.json} FROM runs AS run
      WHERE id = ${isUuid(id) ? id : null}::uuid AND agent_id = ${agentId}::uuid AND ${sqlMayLock(source)}
      FOR NO KEY UPDATE`
    return run
  },
  { locks: 'own run' },
)

/** Locks any run, together with its agent's others. */
export function lockRun({ copy }: Step, { id, agentId }: Run): Run {
  copy.want(openRunsSlice(agentId))
  return copy.adopt('Run', copy.read(agentsRunSlice(agentId, id)) as Run)
}

/** The items that a run claimed, unless a later run has, or they have passed to a member. */
export function itemsOf(step: Step, run: Run): InboxItem[] {
  return lockItems(step, run.itemIds).filter(
    (item) => item.runId === run.id && item.recipientId === run.agentId,
  )
}

/** A start shares this lock. A room's stop takes it exclusively, so that it misses no run. */
export const STARTS_LOCK = 'starts of runs'

export const agentsAtWorkSlice = slice(
  'agents at work in a room',
  async ({ tx }, roomId: string) => {
    sendAhead(tx, lockOutSharers(tx, STARTS_LOCK))
    const rows = await querySql<{ id: string }[]>(tx)`/* readAgentsAtWork */
      SELECT DISTINCT agent_id AS id FROM runs WHERE room_id = ${roomId}::uuid AND ended_at IS NULL`
    return rows.map(({ id }) => id)
  },
  { locks: 'runs' },
)

/** A condition on the alias `run`: items that it left wait for a retry. */
export const SQL_IS_PARKED = Prisma.sql`EXISTS (
  SELECT FROM inbox_items WHERE run_id = run.id AND is_parked)`

export async function readParkedRunIds(sql: Sql, among: string[]): Promise<string[]> {
  const runs = await querySql<{ id: string }[]>(sql)`/* readParkedRuns */
    SELECT id FROM unnest(${among}::uuid[]) AS run (id) WHERE ${SQL_IS_PARKED}`
  return runs.map(({ id }) => id)
}
