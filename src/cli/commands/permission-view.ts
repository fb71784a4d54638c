import type { ApprovalQuery, PermissionKind } from '../../client/generated/types.js'
import { shortId } from '../../client/run-words.js'
import { shorten } from '../../platform/text.js'
import { facts, paragraphs, passage } from '../terminal/layout.js'
import { exactly, exactlyOnOneLine } from '../terminal/text.js'
import { at, inWords, timeInWords } from '../terminal/words.js'

// A permission request as text. A person decides by it, so it is never cut or tidied.

type Approval = NonNullable<ApprovalQuery['approval']>
type Request = NonNullable<Approval['permission']>
export type RuleTerms = NonNullable<Request['suggestedRule']>

const WANTS: Record<PermissionKind, string> = {
  EXECUTE: 'It asks to run this command',
  EDIT: 'It asks to change this file',
  READ: 'It asks to read this',
  FETCH: 'It asks to fetch this address',
  OTHER: 'It asks to use this tool',
  WAKE: 'This stranger would start a run',
}

const ACTS: Record<PermissionKind, string> = {
  EXECUTE: 'running',
  EDIT: 'changing',
  READ: 'reading',
  FETCH: 'fetching',
  OTHER: 'using',
  WAKE: 'being woken by',
}

const IN_FOLDER = 'whatever is in this folder and not hidden'

const PREFIX_REACH: Partial<Record<PermissionKind, string>> = {
  EXECUTE: 'this command, with any plain arguments',
  EDIT: IN_FOLDER,
  READ: IN_FOLDER,
  FETCH: 'any page under this address',
}

function exactPassage(heading: string, text: string | null | undefined): string {
  return passage(heading, text && exactly(text))
}

export function ruleInFull(
  heading: string,
  { kind, pattern, isPrefix, directory }: RuleTerms,
): string {
  const exact = kind === 'WAKE' && pattern === '*' ? 'anyone' : 'exactly this'
  const reach = (isPrefix && PREFIX_REACH[kind]) || exact
  return [
    exactPassage(`${heading} ${ACTS[kind]} ${reach}`, pattern),
    exactPassage('and only in the folder', directory),
  ]
    .filter(Boolean)
    .join('\n')
}

function answersTo({ id }: Approval, { suggestedRule }: Request): string {
  return facts({
    'Allow once': `guild approval grant ${id}`,
    'Allow always': suggestedRule && `guild approval grant ${id} --always`,
    Deny: `guild approval deny ${id}`,
  })
}

const LONGEST_IN_LIST = 100

export function requestInBrief(summary: string, { kind, targets }: Request): string {
  if (kind === 'WAKE') return summary
  return `${summary.replace(/\.$/, ':')} ${shorten(exactlyOnOneLine(targets.join(', ')), LONGEST_IN_LIST)}`
}

export function requestInFull(approval: Approval): string {
  const request = approval.permission
  if (!request) return ''
  const isPending = approval.status === 'PENDING'
  const state = facts({
    Approval: approval.id,
    Status: inWords(approval.status),
    Agent: at(approval.requester),
    Run: request.run && shortId(request.run),
    From: at(request.sender),
    Expires: isPending ? timeInWords(approval.expiresAt) : '',
    Note: approval.note,
    Error: approval.error?.message,
  })
  const isWake = request.kind === 'WAKE'
  const rule = isPending && request.suggestedRule
  // What would be done comes last, so that a long title or diff cannot push it off the screen.
  return paragraphs(
    state,
    exactPassage(isWake ? 'What is asked' : "The agent's own words for it", request.title),
    exactPassage(isWake ? 'What they wrote' : 'In detail', request.detail),
    rule ? ruleInFull('"Always" would allow', rule) : '',
    exactPassage('In the folder', request.directory),
    ...request.targets.map((target) => exactPassage(WANTS[request.kind], target)),
    request.viewerCanDecide ? answersTo(approval, request) : '',
  )
}
