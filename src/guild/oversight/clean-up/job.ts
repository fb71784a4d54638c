import { HOUR, later } from '../../../platform/clock.js'
import { ensureJob, type JobHandlers, scheduleJob } from '../../../platform/jobs.js'
import type { Guild } from '../../kernel/guild.js'
import { SWEEPS } from './sweeps.js'

/** The queue holds one job with this name and payload, so one server runs it at a time. */
const JOB = { name: 'cleanUp', payload: {} }

const INTERVAL = HOUR
export const BATCH = 1000

/**
 * Runs one batch of each sweep. A backlog takes many jobs, so that timers get their turn in
 * between.
 */
async function cleanUp({ database: { prisma }, clock, logger }: Guild): Promise<void> {
  const deleted: Record<string, number> = {}
  for (const [name, sweep] of Object.entries(SWEEPS)) {
    deleted[name] = await sweep(prisma, clock(), BATCH)
  }
  const more = Object.values(deleted).includes(BATCH)
  await scheduleJob(prisma, { ...JOB, runAt: later(clock(), more ? 0 : INTERVAL) })
  logger.debug({ deleted, more }, 'cleaned up')
}

/** Queues the job unless another server has, and returns its handler. */
export async function planCleanUp(guild: Guild): Promise<JobHandlers> {
  await ensureJob(guild.database.prisma, { ...JOB, runAt: later(guild.clock(), INTERVAL) })
  return { [JOB.name]: () => cleanUp(guild) }
}
