import { setTimeout as delay } from 'node:timers/promises'
import { z } from 'zod'
import { SECOND } from '../../../../platform/clock.js'
import { startJobs } from '../../../../platform/jobs.js'
import type { Logger } from '../../../../platform/logger.js'
import type { Bridge } from '../bridge.js'
import { ChatFailure, type ChatPlatform } from '../contract/platform.js'
import { beginSend, type Send } from './begin-send.js'
import type { ChatApp } from './chat-app.js'
import { endSend, type SendOutcome } from './end-send.js'
import { sendJobOf } from './queue.js'
import { sendFromLog } from './send-from-log.js'

const CHATS_AT_ONCE = 4
/** After this many steps a job makes way for other chats. The lane's next job is queued already. */
const STEPS_IN_A_JOB = 40

const sendJob = z.object({ id: z.uuid() })

async function call(platform: ChatPlatform, send: Send): Promise<string> {
  const { key, to, content, as, replaces } = send
  const threadId = send.delivery.threadId ?? undefined
  if (!replaces || !('card' in content)) return platform.send({ key, to, content, as, threadId })
  await platform.updateCard(replaces, content.card)
  return replaces
}

async function outcomeOf(platform: ChatPlatform, send: Send, logger: Logger): Promise<SendOutcome> {
  try {
    return { chatMessageId: await call(platform, send) }
  } catch (error) {
    if (error instanceof ChatFailure) {
      const { kind, message } = error
      logger.warn({ to: send.to, kind, reason: message }, `${platform.name} did not take a message`)
      return { failure: error }
    }
    logger.error({ err: error }, `could not call ${platform.name}`)
    return { failure: { kind: 'passing', message: 'The call failed.' } }
  }
}

/** Sends what the guild has to say, with workers of its own, so that a slow platform delays no timer. */
export async function startSending(bridge: Bridge): Promise<void> {
  const { guild, platform, language, teardown } = bridge
  const { database, logger } = guild
  const app: ChatApp = {
    appId: platform.appId,
    language,
    pause: platform.pause,
    hasOwnApp: (handle) => platform.hasOwnApp(handle),
    split: (content) => platform.split(content),
  }
  const stopping = new AbortController()

  async function drainLane(payload: unknown): Promise<void> {
    const { id } = sendJob.parse(payload)
    for (let step = 0; step < STEPS_IN_A_JOB && !stopping.signal.aborted; step += 1) {
      const next = await beginSend(guild, app, id)
      if (next === null) return
      if (typeof next !== 'number') {
        await endSend(guild, app, next, await outcomeOf(platform, next, logger))
      } else if (next <= SECOND) {
        // The job queue is polled too seldom to keep so short a pause.
        await delay(next)
      } else return
    }
  }

  const handlers = { [sendJobOf(platform.appId)]: drainLane }
  const pace = { concurrency: CHATS_AT_ONCE, pollInterval: SECOND }
  teardown.add(await startJobs(database.directUrl, handlers, logger, pace))
  teardown.add(() => stopping.abort())
  await sendFromLog(bridge, app)
}
