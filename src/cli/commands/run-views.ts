import type { RunFields } from '../../client/generated/types.js'
import { shortId, stateInWords } from '../../client/run-words.js'
import { type Columns, facts, paragraphs, passage } from '../terminal/layout.js'
import { oneLine } from '../terminal/text.js'
import { at, inWords, rewardInWords, secondsInWords, timeInWords } from '../terminal/words.js'

function subjectOf({ tasks, quest, party, room }: RunFields): string {
  const codes = tasks.map(({ code }) => code).join(', ')
  return codes || (quest?.code ?? party?.name ?? (room ? `${inWords(room.kind)} room` : ''))
}

/** A cost that the viewer may not see is left blank, since it may well be known. */
function costOf({ showsDetails, cost }: RunFields): string {
  return showsDetails ? rewardInWords(cost) || 'unknown' : ''
}

export const RUN_COLUMNS: Columns<RunFields> = {
  RUN: shortId,
  AGENT: (run) => at(run.agent),
  STATE: stateInWords,
  ON: subjectOf,
  STARTED: (run) => timeInWords(run.startedAt),
  TIME: (run) => secondsInWords(run.seconds),
  COST: costOf,
}

export function runInALine(run: RunFields): string {
  return `Run ${shortId(run)} of ${at(run.agent)}: ${stateInWords(run)}`
}

function tokensOf({ inputTokens, outputTokens }: RunFields): string {
  const counts = Object.entries({ in: inputTokens, out: outputTokens })
  return counts
    .flatMap(([way, count]) => (typeof count === 'number' ? `${count} ${way}` : []))
    .join(', ')
}

function retryAdvice(run: RunFields): string {
  if (!run.viewerCanRetry) return ''
  const waits = run.isParked ? 'Its items wait until you run' : 'To try again now, run'
  return `${waits} \`guild run retry ${shortId(run)}\`.`
}

export function runInBrief(run: RunFields): string {
  return paragraphs(
    facts({
      Run: run.id,
      Agent: at(run.agent),
      For: at(run.onBehalfOf),
      State: stateInWords(run),
      On: subjectOf(run),
      Quest: run.task && run.quest?.code,
      Program: run.program,
      Attempt: run.attempt > 1 ? run.attempt : '',
      Started: timeInWords(run.startedAt),
      Time: secondsInWords(run.seconds),
      Cost: costOf(run),
      Tokens: tokensOf(run),
      'Next try': timeInWords(run.retryAt),
    }),
    passage('Why it ended', run.reason),
    retryAdvice(run),
  )
}

export function runEnding(run: RunFields): string {
  const cost = run.showsDetails ? ` Cost: ${costOf(run)}.` : ''
  const line = `${runInALine(run)}, after ${secondsInWords(run.seconds)}.${cost}`
  return paragraphs(oneLine(line), passage('Why it ended', run.reason), retryAdvice(run))
}

export const TRANSCRIPT_IS_PRIVATE =
  "Its transcript is only for the agent's owner or sponsor, and the member that it worked for."

export const TRANSCRIPT_IS_CUT =
  'The transcript reached its greatest size, and the rest was not kept.'
