import type { PermissionKind } from '../../../platform/database/models.js'
import { isOpenlyInside, isSamePath, normalPath } from './paths.js'
import { continuesPlainly } from './shell-words.js'

export interface RuleTerms {
  kind: PermissionKind
  pattern: string
  isPrefix: boolean
  directory: string | null
}

/** The part of a request that rules are held against. Its title and detail never count. */
export interface Wish {
  kind: PermissionKind
  targets: readonly string[]
  directory: string | null
}

/** The pattern of a WAKE rule that lets everyone start runs. */
export const ANYONE = '*'

export function webAddress(text: string): URL | null {
  // The parser drops blanks and reads a backslash as a slash, which another program may not do.
  if (/[\s\\]/.test(text) || !URL.canParse(text)) return null
  const address = new URL(text)
  const isPlain = /^https?:$/.test(address.protocol) && !address.username && !address.password
  return isPlain ? address : null
}

function isAddressUnder(start: string, text: string): boolean {
  const [outer, inner] = [webAddress(start), webAddress(text)]
  if (!outer || inner?.origin !== outer.origin) return false
  // Some servers decode a path before they resolve its dots.
  if (/%2[ef5]|%5c|\.\./i.test(inner.pathname)) return false
  return `${inner.pathname}/`.startsWith(outer.pathname.replace(/\/?$/, '/'))
}

function isSameFolder(ofRule: string | null, asked: string | null): boolean {
  return ofRule === null || asked === null ? ofRule === asked : isSamePath(ofRule, asked)
}

function fits({ kind, pattern, isPrefix }: RuleTerms, target: string): boolean {
  if (kind === 'EDIT' || kind === 'READ') {
    return isPrefix ? isOpenlyInside(pattern, target) : isSamePath(pattern, target)
  }
  if (kind === 'WAKE' && pattern === ANYONE) return true
  if (target === pattern) return true
  if (kind === 'EXECUTE') return isPrefix && continuesPlainly(pattern, target)
  return kind === 'FETCH' && isPrefix && isAddressUnder(pattern, target)
}

/** Whether one rule allows all of a request. A request that names no target fits none. */
export function allows(rule: RuleTerms, { kind, targets, directory }: Wish): boolean {
  if (rule.kind !== kind || targets.length === 0) return false
  if (kind === 'EXECUTE' && !isSameFolder(rule.directory, directory)) return false
  return targets.every((target) => fits(rule, target))
}

/**
 * The narrowest rule that allows a request again: this command in this folder, this file, this
 * address or this sender. Another tool gets none, since a rule could not tell its inputs apart.
 */
export function narrowestRule(wish: Wish): RuleTerms | null {
  const { kind, targets, directory } = wish
  const [target] = targets
  if (!target || kind === 'OTHER') return null
  const pattern = kind === 'EDIT' || kind === 'READ' ? normalPath(target) : target
  if (!pattern) return null
  const folder = kind === 'EXECUTE' && directory ? normalPath(directory) : null
  const rule = { kind, pattern, isPrefix: false, directory: folder }
  return allows(rule, wish) ? rule : null
}
