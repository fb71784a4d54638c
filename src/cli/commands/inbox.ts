import { acknowledge, type InboxEntry } from '../../client/inbox.js'
import { readInbox } from '../../client/whole-inbox.js'
import { fold } from '../../platform/text.js'
import { EXIT } from '../failure.js'
import { limitOption, parsed } from '../input/options.js'
import { wholeNumber } from '../input/values.js'
import { facts, paragraphs, passage } from '../terminal/layout.js'
import { note } from '../terminal/output.js'
import { at, inWords, timeInWords } from '../terminal/words.js'
import { clientCommand, type Parent, signedIn } from './session.js'

function describe({ item, context, ackId, peer }: InboxEntry): string {
  const parts = [
    facts({
      Item: `${inWords(item.kind)}, ${timeInWords(item.createdAt)}`,
      Guild: peer && `${peer.name}; answer with --at ${peer.host}`,
      Summary: item.summary,
      Quest: item.quest?.code,
      Task: item.task?.code,
      Approval: item.approval?.id,
      Proposal: item.proposal?.id,
      'Ack id': ackId,
    }),
    passage(`From ${at(item.message?.sender)}`, item.message?.text),
    passage('The task', item.task?.description),
    passage('The question', item.helpRequest?.question),
    passage('In the room', context?.text),
  ]
  return parts.filter(Boolean).join('\n')
}

/** Only the item's id is folded: case counts in the cursor after it. */
function asAckId(text: string): string {
  return text.normalize('NFKC').replace(/^[^.@]+/, fold)
}

export function addInboxCommands(program: Parent): void {
  const inbox = clientCommand(program, 'inbox', 'what needs you, oldest first, until you `ack` it')
    .option('-w, --wait [seconds]', 'if it is empty, wait for an item', parsed(wholeNumber))
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { wait, limit }) => {
        const waitSeconds = wait === true ? Infinity : wait
        const { entries, hasMore, unanswered } = await readInbox(guild, { limit, waitSeconds })
        output.result(entries, paragraphs(...entries.map(describe)) || 'Your inbox is empty.')
        for (const { peer, error } of unanswered) {
          note(`The inbox at ${peer.host} was not read. ${error.message}`)
        }
        if (hasMore) note('More items wait. Acknowledge these, and ask again.')
        if (wait !== undefined && entries.length === 0) process.exitCode = EXIT.nothing
      }),
    )

  clientCommand(
    inbox,
    'ack',
    'take out items that you have dealt with, and mark their context read',
  )
    .argument('<ack-ids...>', "each item's ack id, or just its id")
    .action(
      signedIn(async ({ guild, output }, ackIds) => {
        for (const ackId of ackIds) await acknowledge(guild, asAckId(ackId))
        output.result({ acknowledged: ackIds.length }, 'Acknowledged.')
      }),
    )
}
