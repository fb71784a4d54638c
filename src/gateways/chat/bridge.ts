import { z } from 'zod'
import type { GatewayHost } from '../../api/gateway.js'
import type { HeardMessage } from '../../guild/integrations/chat/contract/messages.js'
import type { ChatPlatform } from '../../guild/integrations/chat/contract/platform.js'
import {
  type Handled,
  handleNextArrival,
  hearJobOf,
  resumeArrivals,
  storeArrival,
} from '../../guild/integrations/chat/incoming/arrivals.js'
import { handleMessage } from '../../guild/integrations/chat/incoming/handle.js'
import { handlePress } from '../../guild/integrations/chat/incoming/press.js'
import { startSending } from '../../guild/integrations/chat/outgoing/sending.js'
import { startJobs } from '../../platform/jobs.js'

const hearJob = z.object({ chatId: z.string() })

/** Bridges one app on a chat platform, until the server stops. */
export async function startBridge(host: GatewayHost, platform: ChatPlatform): Promise<void> {
  const { guild, teardown } = host
  const { appId } = platform
  const handle = (message: HeardMessage, mayWait: boolean): Promise<Handled> =>
    handleMessage(host, platform, message, mayWait)

  // One job empties its chat's queue, so a server that is stopping finishes what it has acknowledged.
  async function handleChat(payload: unknown): Promise<void> {
    const chat = { appId, chatId: hearJob.parse(payload).chatId }
    let more = true
    while (more) more = await handleNextArrival(guild, chat, handle)
  }

  await startSending(host, platform)
  await resumeArrivals(guild, appId)
  teardown.add(
    await startJobs(guild.database.directUrl, { [hearJobOf(appId)]: handleChat }, guild.logger),
  )
  teardown.add(
    platform.listen({
      hear: (message) => storeArrival(guild, appId, message),
      press: (press) => handlePress(host, appId, press),
    }),
  )
}
