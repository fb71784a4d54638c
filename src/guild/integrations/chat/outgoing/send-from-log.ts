import { setTimeout as delay } from 'node:timers/promises'
import { SECOND } from '../../../../platform/clock.js'
import { coalesce } from '../../../../platform/coalesce.js'
import type { Bridge } from '../bridge.js'
import type { ChatApp } from './chat-app.js'
import { followLog, openCursor } from './follow-log.js'

/** A busy guild's log is read no more often than this. */
const READING_PAUSE = SECOND / 20
/** The log is also polled, to make up for a reading that failed. */
const POLL = 5 * SECOND

/** Keeps queueing what the log gives the app to say, until the server stops. */
export async function sendFromLog({ guild, teardown }: Bridge, app: ChatApp): Promise<void> {
  const stopping = new AbortController()
  const read = coalesce(async () => {
    if (stopping.signal.aborted) return
    try {
      await followLog(guild, app, stopping.signal)
    } catch (error) {
      guild.logger.warn({ err: error }, 'could not queue messages for the chat')
    }
    await delay(READING_PAUSE)
  })

  await openCursor(guild, app.appId)
  const stopListening = guild.log.onBatch(() => void read())
  const poll = setInterval(() => void read(), POLL)
  void read()
  teardown.add(() => {
    stopping.abort()
    stopListening()
    clearInterval(poll)
    return read()
  })
}
