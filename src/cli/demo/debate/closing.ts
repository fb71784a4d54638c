import { expectAnswer } from '../expectations.js'
import type { DebateScene } from './convening.js'
import { READ_INBOX, type Relay } from './operations.js'

/** The title, and the first two speeches under their headings. */
const HEAD_BLOCKS = 5

/** The host has acknowledged nothing since the start, so the inbox holds every wake-up. */
export async function readOutcome({ stage, host }: DebateScene, relay: Relay): Promise<void> {
  const { narrator } = stage
  const { nodes: items } = await host.api.query(READ_INBOX, {})
  expectAnswer(
    `what woke ${host.name}`,
    items.map((item) => [item.kind, item.relay?.id]),
    [['RELAY_ENDED', relay.id]],
  )
  narrator.tell(`${host.name} was woken once, at the end.`)
  for (const { kind, summary } of items) narrator.detail(`${kind}: ${summary}`)

  const head = relay.transcript.split('\n\n').slice(0, HEAD_BLOCKS)
  narrator.live('The transcript, in Markdown, begins:', head.join('\n\n').split('\n'))
}
