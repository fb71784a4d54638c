import type { PermissionQuestion } from './active-run.js'
import type { GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { pause } from './retries.js'
import { requestPermission, verdictOn } from './run-operations.js'
import { scrubDetail, scrubWords } from './scrub.js'
import { sendable } from './transcript-queue.js'

const LOOK_AGAIN_MS = 1000

export interface Asker {
  guild: GuildClient
  runId: string
  secrets: readonly string[]
  signal: AbortSignal
}

export interface PermissionAnswer {
  isAllowed: boolean
  /** Why not, if the person or the guild said so. */
  note?: string
}

async function answerTo(question: PermissionQuestion, asker: Asker): Promise<PermissionAnswer> {
  const { guild, runId: id, secrets, signal } = asker
  const clean = (text: string): string => scrubWords(text, secrets)
  const { kind, title, targets, directory, detail } = question
  // What is to be allowed is never mended. The guild refuses what it cannot show, which is a no.
  const input = {
    kind,
    title: sendable(clean(title)),
    targets: targets?.map(clean),
    directory: directory && clean(directory),
    detail: detail && sendable(scrubDetail(detail, secrets)),
  }
  const options = { retries: Infinity, signal }
  const asked = await guild.mutate(requestPermission, { id, input }, options)
  if (asked.isAllowed || !asked.approval) return { isAllowed: asked.isAllowed === true }
  for (;;) {
    await pause(LOOK_AGAIN_MS, signal)
    const verdict = await guild.query(verdictOn, { id: asked.approval.id }, options)
    if (verdict?.status === 'PENDING') continue
    return { isAllowed: verdict?.status === 'GRANTED', note: verdict?.note ?? undefined }
  }
}

/** Waits for the person's answer. A request that cannot be made, or that the run outlasts, is a no. */
export async function askPermission(
  question: PermissionQuestion,
  asker: Asker,
): Promise<PermissionAnswer> {
  try {
    const answer = await answerTo(question, asker)
    return asker.signal.aborted ? { isAllowed: false } : answer
  } catch (error) {
    if (asker.signal.aborted) return { isAllowed: false }
    if (error instanceof ClientError) return { isAllowed: false, note: error.message }
    throw error
  }
}
