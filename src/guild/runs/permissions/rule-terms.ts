import { scrubWords } from '../../../client/scrub.js'
import type { PermissionKind } from '../../../platform/database/models.js'
import { Refusal } from '../../kernel/refusal.js'
import { type RuleTerms, webAddress } from './matching.js'
import { normalPath } from './paths.js'
import { isPlainCommand } from './shell-words.js'
import { visibleCommand } from './visible-text.js'

interface TypedTerms {
  kind: PermissionKind
  pattern: string
  isPrefix?: boolean
  directory?: string | null
}

function invalid(field: string, problem: string): Refusal {
  return new Refusal('INVALID_INPUT', `input.${field} ${problem}`, `input.${field}`)
}

function requirePath(field: string, typed: string): string {
  const path = normalPath(typed)
  if (path) return path
  throw invalid(
    field,
    'must be a whole path on the agent\'s machine, without "~" or "..". Write it out, as in /home/me/project.',
  )
}

function commandTerms({ pattern, isPrefix, directory }: RuleTerms): Partial<RuleTerms> {
  if (!directory) {
    throw invalid('directory', 'is needed for a command. Name the folder in which it may run.')
  }
  if (isPrefix && !isPlainCommand(pattern)) {
    const problem =
      'must be plain words to be a prefix, without signs such as ; | & $ or *. Leave them out, or allow only this exact command.'
    throw invalid('pattern', problem)
  }
  return { directory: requirePath('directory', directory) }
}

function fileTerms({ pattern }: RuleTerms): Partial<RuleTerms> {
  if (pattern.includes('*')) {
    throw invalid('pattern', 'takes no wildcards. Name the folder, and make the rule a prefix.')
  }
  return { pattern: requirePath('pattern', pattern) }
}

function addressTerms({ pattern, isPrefix }: RuleTerms): Partial<RuleTerms> {
  const address = webAddress(pattern)
  if (isPrefix && (!address || address.search || address.hash)) {
    const problem =
      'must be an http or https address without a query to be a prefix. Write it as in https://example.com/docs.'
    throw invalid('pattern', problem)
  }
  return {}
}

function nameTerms({ kind, isPrefix }: RuleTerms): Partial<RuleTerms> {
  if (isPrefix) throw invalid('isPrefix', `means nothing for ${kind}. Give the whole name.`)
  return {}
}

const CHECKS = {
  EXECUTE: commandTerms,
  EDIT: fileTerms,
  READ: fileTerms,
  FETCH: addressTerms,
  OTHER: nameTerms,
  WAKE: nameTerms,
}

/** Brings a rule that a person typed into its stored form. One that would not do what it says is refused. */
export function checkedTerms({ kind, isPrefix = false, ...typed }: TypedTerms): RuleTerms {
  const terms = { kind, isPrefix, pattern: typed.pattern, directory: typed.directory ?? null }
  for (const field of ['pattern', 'directory'] as const) {
    const text = terms[field] ?? ''
    if (visibleCommand(text) !== text) {
      throw invalid(field, 'holds invisible characters or odd spaces. Type it again without them.')
    }
    if (scrubWords(text) !== text) {
      throw invalid(field, 'holds a token, which the guild does not store. Leave it out.')
    }
  }
  if (terms.directory && kind !== 'EXECUTE') {
    throw invalid('directory', 'is only for a command. Leave it out.')
  }
  return { ...terms, ...CHECKS[kind](terms) }
}
