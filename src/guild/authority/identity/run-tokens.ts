// A run's token stands for the credential that started the run, with a secret of its own. So it has
// that credential's rights, and works only while both the credential and the run do.

import { lockShared } from '../../../platform/database/locks.js'
import type { Run } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import type { Shape } from '../../../platform/database/rows.js'
import { fieldsOf } from '../../../platform/database/rows.js'
import { querySql } from '../../../platform/database/statements.js'
import { sendAhead } from '../../../platform/database/transaction.js'
import type { Session } from '../../kernel/caller.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { slice } from '../../kernel/deciding/slices.js'

type RunLife = Pick<Run, 'endedAt' | 'expiresAt'>

export function isRunLive({ endedAt, expiresAt }: RunLife, now: Date): boolean {
  return endedAt === null && expiresAt > now
}

export function whereRunLive(now: Date): Prisma.RunWhereInput {
  return { endedAt: null, expiresAt: { gt: now } }
}

export function sqlRunLive(alias: string, now: Date): Prisma.Sql {
  const run = Prisma.raw(alias)
  return Prisma.sql`(${run}.ended_at IS NULL AND ${run}.expires_at > ${now}::timestamptz)`
}

const TOKENS_RUN = fieldsOf('Run', 'run', [
  'id',
  'credentialId',
  'secretHash',
  'drivesModel',
  'expiresAt',
  'endedAt',
])

export type TokensRun = ReturnType<typeof TOKENS_RUN.read>

/** The run that a token names, as a part of another statement. */
export function runOfToken(runId: string): Shape<TokensRun | null> {
  return {
    json: Prisma.sql`(SELECT ${TOKENS_RUN.json} FROM runs AS run WHERE run.id = ${runId}::uuid)`,
    read: (json) => (json ? TOKENS_RUN.read(json) : null),
  }
}

/**
 * An act under a run's token shares this lock, and whatever starts or ends one of the agent's runs
 * holds it exclusively. So once a stop has returned, nothing commits under the run's token.
 */
export function runsLockName(agentId: string): string {
  return `runs of ${agentId}`
}

const stillLiveSlice = slice(
  'run of a token',
  async ({ tx, now }, agentId: string, runId: string) => {
    sendAhead(tx, lockShared(tx, runsLockName(agentId)))
    const found = await querySql<unknown[]>(tx)`/* findLiveRun */
      SELECT FROM runs WHERE id = ${runId}::uuid AND ${sqlRunLive('runs', now)}`
    return found.length > 0
  },
  { locks: 'own run' },
)

/** For a run's token, the slice that takes the shared lock, and says whether the run still lives. */
export function runTokenSlices({ rootId, runId }: Session): Slice<boolean>[] {
  return runId ? [stillLiveSlice(rootId, runId)] : []
}
