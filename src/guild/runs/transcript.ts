import { z } from 'zod'
import { scrub } from '../../client/scrub.js'
import { sendable } from '../../client/transcript-queue.js'
import { DAY } from '../../platform/clock.js'
import type { Run, RunEntry } from '../../platform/database/models.js'
import { shorten } from '../../platform/text.js'

export const TRANSCRIPT_DAYS = 30
export const TRANSCRIPT_LIFE = TRANSCRIPT_DAYS * DAY

export const TRANSCRIPT = { bytes: 1_000_000, entries: 5000, charactersOfEntry: 16_000 } as const

/** An error mostly comes last and is what a person looks for, so errors may fill this much more. */
const BYTES_FOR_ERRORS = 50_000

/** A program's output is never refused for what is in it. It is made storable, scrubbed, and cut. */
export function output(most: number): z.ZodString {
  return z.string('is required').overwrite((text) => shorten(scrub(sendable(text)), most))
}

export type ReportedEntry = Pick<RunEntry, 'kind' | 'title' | 'text'>

type Extent = Pick<Run, 'entryCount' | 'transcriptBytes' | 'isTranscriptCut'>

/** Numbers the entries that still fit into a transcript, and says how far that reaches afterwards. */
export function appendEntries(
  before: Extent,
  entries: readonly ReportedEntry[],
): { kept: (ReportedEntry & { sequence: number })[]; extent: Extent } {
  let { entryCount, transcriptBytes, isTranscriptCut } = before
  const kept = []
  for (const entry of entries) {
    entryCount++
    const bytes = transcriptBytes + Buffer.byteLength(`${entry.title ?? ''}${entry.text}`)
    // Once something is left out, so is all that follows, or the transcript would have silent holes.
    isTranscriptCut ||= bytes > TRANSCRIPT.bytes || entryCount > TRANSCRIPT.entries
    if (isTranscriptCut) {
      // Past the end an error counts as a kilobyte at least, which bounds their number too.
      const withError = Math.max(bytes, Math.max(transcriptBytes, TRANSCRIPT.bytes) + 1000)
      if (entry.kind !== 'ERROR' || withError > TRANSCRIPT.bytes + BYTES_FOR_ERRORS) continue
      transcriptBytes = withError
    } else {
      transcriptBytes = bytes
    }
    kept.push({ ...entry, sequence: entryCount })
  }
  return { kept, extent: { entryCount, transcriptBytes, isTranscriptCut } }
}
