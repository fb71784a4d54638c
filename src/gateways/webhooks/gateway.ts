import { z } from 'zod'
import type { GatewayHost } from '../../api/gateway.js'
import { beginCall } from '../../guild/integrations/webhooks/begin-call.js'
import { endCall } from '../../guild/integrations/webhooks/end-call.js'
import { CALL_JOB } from '../../guild/integrations/webhooks/queue.js'
import { SECOND } from '../../platform/clock.js'
import { startJobs } from '../../platform/jobs.js'
import { callOpenClaw } from './openclaw.js'
import { post } from './post.js'
import { eventOf, requestFor } from './request.js'

const CALLS_AT_ONCE = 8
/** OpenClaw takes up to 15 s to admit a run. */
const TIMEOUT = 20 * SECOND

const callJob = z.object({ id: z.uuid(), news: z.boolean().optional() })

/** Calls webhooks, with workers of its own, so that a target that hangs delays no timer. */
export async function webhookGateway({ guild, settings, teardown }: GatewayHost): Promise<void> {
  const { database, logger } = guild
  const stopping = new AbortController()
  const options = {
    allowed: settings.GUILD_WEBHOOK_ALLOW,
    timeout: TIMEOUT,
    stopping: stopping.signal,
  }

  async function makeCall(payload: unknown): Promise<void> {
    const call = await beginCall(guild, callJob.parse(payload))
    if (!call) return
    const outcome =
      call.format === 'OPENCLAW'
        ? await callOpenClaw(call, options)
        : await post(requestFor(call, eventOf(call)), options)
    if (outcome?.failure) logger.info({ webhookId: call.webhookId, ...outcome }, 'a webhook failed')
    await endCall(guild, call, outcome)
  }

  // Each idle worker polls. A new job is announced, so only a retry waits for that.
  const pace = { concurrency: CALLS_AT_ONCE, pollInterval: SECOND }
  teardown.add(await startJobs(database.directUrl, { [CALL_JOB]: makeCall }, logger, pace))
  teardown.add(() => stopping.abort())
}
