import type { GuildClient } from '../../client/client.js'
import { queries } from '../../client/generated/operations.js'
import {
  acknowledge,
  type Delivery,
  deliveriesOf,
  LONGEST_POLL_SECONDS,
} from '../../client/inbox.js'
import { pause } from '../../client/patience.js'
import { SECOND } from '../../platform/clock.js'
import { fold } from '../../platform/text.js'
import { EXIT } from '../failure.js'
import { limitOption, parsed } from '../input/options.js'
import { wholeNumber } from '../input/values.js'
import { facts, paragraphs, passage } from '../terminal/layout.js'
import { note } from '../terminal/output.js'
import { at, inWords, timeInWords } from '../terminal/words.js'
import { clientCommand, listing, type Parent, signedIn } from './session.js'

/** A server that is stopping answers a long poll at once. */
const BETWEEN_POLLS_MS = 100

async function waitForItem(guild: GuildClient, seconds: number): Promise<void> {
  const end = performance.now() + seconds * SECOND
  // A wait with an end must not be stretched by an outage. One without outlasts it.
  const patience = seconds === Infinity ? { retries: Infinity } : {}
  while (performance.now() < end) {
    const secondsLeft = Math.ceil((end - performance.now()) / SECOND)
    const waitSeconds = Math.min(secondsLeft, LONGEST_POLL_SECONDS)
    const { nodes } = await guild.query(queries.inbox, { first: 1, waitSeconds }, patience)
    if (nodes.length > 0) return
    await pause(BETWEEN_POLLS_MS, guild.signal)
  }
}

function describe({ item, context, receipt }: Delivery): string {
  const parts = [
    facts({
      Item: `${inWords(item.kind)}, ${timeInWords(item.createdAt)}`,
      Summary: item.summary,
      Quest: item.quest?.code,
      Task: item.task?.code,
      Approval: item.approval?.id,
      Proposal: item.proposal?.id,
      Receipt: receipt,
    }),
    passage(`From ${at(item.message?.sender)}`, item.message?.text),
    passage('The task', item.task?.description),
    passage('The question', item.helpRequest?.question),
    passage('In the room', context?.text),
  ]
  return parts.filter(Boolean).join('\n')
}

/** Only the item's id is folded: case counts in the cursor after it. */
function asReceipt(text: string): string {
  return text.normalize('NFKC').replace(/^[^.]+/, fold)
}

export function addInboxCommands(program: Parent): void {
  const inbox = clientCommand(program, 'inbox', 'what needs you, oldest first, until you `ack` it')
    .option('-w, --wait [seconds]', 'if it is empty, wait for an item', parsed(wholeNumber))
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { wait, limit }) => {
        if (wait !== undefined) await waitForItem(guild, wait === true ? Infinity : wait)
        const { rows, hasMore } = await listing(guild, queries.inbox, {}, limit)
        const deliveries = await deliveriesOf(guild, rows)
        output.result(deliveries, paragraphs(...deliveries.map(describe)) || 'Your inbox is empty.')
        if (hasMore) note('More items wait. Acknowledge these, and ask again.')
        if (wait !== undefined && rows.length === 0) process.exitCode = EXIT.nothing
      }),
    )

  clientCommand(
    inbox,
    'ack',
    'take out items that you have dealt with, and mark their context read',
  )
    .argument('<receipts...>', "each item's receipt, or just its id")
    .action(
      signedIn(async ({ guild, output }, receipts) => {
        for (const receipt of receipts) await acknowledge(guild, asReceipt(receipt))
        output.result({ acknowledged: receipts.length }, 'Acknowledged.')
      }),
    )
}
