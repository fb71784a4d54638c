import type { Message } from '../../../platform/database/models.js'
import type { EventLog } from '../../../platform/events/log.js'
import { LIMITS, line } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { SqlStep } from '../../kernel/step.js'
import { notesOfTaskLines } from '../../talk/task-lines/grammar.js'
import { titleFromNote } from '../../talk/task-lines/steps.js'
import { erase } from './erase.js'
import { wholeTextErasure } from './erasure.js'
import { writtenInApprovals } from './in-approvals.js'
import { partyPlace } from './in-party.js'
import { eraseMessageInRuns } from './in-runs.js'
import { eraseInAnswers } from './quotations.js'
import { writtenOnBoard } from './written-in-party.js'

/** Each form in which the board may have stored the notes of a message's `[task]` lines. */
function notesIn({ text }: Message): string[] {
  const notes = notesOfTaskLines(text)
  const asWritten = notes.flatMap((note) => [note, titleFromNote(note)])
  const onOneLine = asWritten.flatMap((form) => line(LIMITS.text).safeParse(form).data ?? [])
  return [...new Set([...asWritten, ...onOneLine])]
}

/** Erases what a message left elsewhere. `senderId` is its sender, or that worker's root agent. */
export async function eraseCopiesOf(
  step: SqlStep,
  message: Message,
  senderId: string,
  { party, log }: { party: LockedParty | null; log: EventLog },
): Promise<void> {
  await eraseInAnswers(step.tx, [senderId], [message.id])
  await eraseMessageInRuns(step.tx, message)
  const notes = notesIn(message)
  if (!party || notes.length === 0) return

  await log.flush()
  const place = await partyPlace(step, party)
  // These are the message's very words, so they are its sender's even if the sender has left.
  const written = [...writtenOnBoard(party, [senderId]), ...writtenInApprovals(place.approvals)]
  const side = {
    authorIds: [senderId],
    memberIds: message.onBehalfOfId ? [message.onBehalfOfId] : [],
  }
  await erase(step, { ...place, written }, wholeTextErasure(notes), side)
}
