import { scrub } from '../../../client/scrub.js'
import type { PermissionRequest } from '../../../platform/database/models.js'
import { REDACTED, shorten } from '../../../platform/text.js'
import { LIMITS } from '../../kernel/input.js'
import type { Wish } from './matching.js'
import { visibleCommand, visibleLine, visibleText } from './visible-text.js'

/** Only a webhook's secret may hold a slash, which would otherwise let a path pass for a token. */
const WORD = /whsec_[\w+/=]+|(?:[Bb]earer )?[\w.+=-]+/g
const LINE_OF_KEY = /(?<=^[ +-]?)[A-Za-z\d][A-Za-z\d+/=]{59,}$/gm

/**
 * Scrubs word by word. Otherwise a command could hide a part of itself from whoever decides, by
 * dressing it up as a private key.
 */
export function withoutTokens(text: string): string {
  return text.replace(WORD, (word) => scrub(word))
}

export function shownDetail(detail: string): string {
  const hasKey = detail.includes('PRIVATE KEY-----')
  return visibleText(withoutTokens(hasKey ? detail.replace(LINE_OF_KEY, REDACTED) : detail))
}

export type ShownRequest = Pick<
  PermissionRequest,
  'kind' | 'title' | 'targets' | 'directory' | 'detail' | 'isExact'
>

/** A request as it is stored, and shown to the keeper. Only its title is ever cut. */
export function shownRequest(asked: Wish & { title: string; detail: string | null }): ShownRequest {
  const visible = asked.kind === 'EXECUTE' ? visibleCommand : visibleLine
  const targets = asked.targets.map((target) => visible(withoutTokens(target)))
  const directory = asked.directory && visibleLine(withoutTokens(asked.directory))
  const title = visibleLine(withoutTokens(asked.title).replace(/\s+/g, ' ').trim())
  return {
    kind: asked.kind,
    title: shorten(title, LIMITS.title),
    targets,
    directory,
    detail: asked.detail && shownDetail(asked.detail),
    isExact:
      directory === asked.directory && targets.every((each, at) => each === asked.targets[at]),
  }
}
