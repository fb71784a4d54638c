import { z } from 'zod'
import { startJobs } from '../../../../platform/jobs.js'
import type { Bridge } from '../bridge.js'
import type { HeardMessage } from '../contract/messages.js'
import {
  type Handled,
  handleNextArrival,
  hearJobOf,
  resumeArrivals,
  storeArrival,
} from './arrivals.js'
import { handleMessage } from './handle.js'
import { handlePress } from './press.js'

const hearJob = z.object({ chatId: z.string() })

/** Stores each message that the platform delivers, and handles them in order, until the server stops. */
export async function startReceiving(bridge: Bridge): Promise<void> {
  const { guild, platform, teardown } = bridge
  const { appId } = platform
  const handle = (message: HeardMessage, mayWait: boolean): Promise<Handled> =>
    handleMessage(bridge, message, mayWait)

  // One job empties its chat's queue, so a server that is stopping finishes what it has acknowledged.
  async function handleChat(payload: unknown): Promise<void> {
    const chat = { appId, chatId: hearJob.parse(payload).chatId }
    let more = true
    while (more) more = await handleNextArrival(guild, chat, handle)
  }

  await resumeArrivals(guild, appId)
  teardown.add(
    await startJobs(guild.database.directUrl, { [hearJobOf(appId)]: handleChat }, guild.logger),
  )
  teardown.add(
    platform.listen({
      hear: (message) => storeArrival(guild, appId, message),
      press: (press) => handlePress(bridge, press),
    }),
  )
}
