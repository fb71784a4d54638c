import type { DocumentNode } from 'graphql'
import { LRUCache } from 'lru-cache'

const MEBIBYTE = 1024 * 1024

// These estimates are generous. A token's figure includes its syntax nodes, and a character's
// allows for the pieces into which escapes split a string.
const BYTES_PER_TOKEN = 500
const BYTES_PER_CHARACTER = 16

/** About how much memory a parsed document holds. Comments are tokens too. */
export function sizeOf({ loc }: DocumentNode): number {
  let size = (loc?.source.body.length ?? 0) * BYTES_PER_CHARACTER
  for (let token = loc?.startToken ?? null; token; token = token.next) size += BYTES_PER_TOKEN
  return size
}

/**
 * The documents that have passed validation, by their text, for every transport. What is learnt about
 * one, such as its cost, is keyed by its nodes, so the same text should keep the same document.
 */
export const validDocuments = new LRUCache<string, DocumentNode>({
  max: 2000,
  maxSize: 32 * MEBIBYTE,
  maxEntrySize: 2 * MEBIBYTE,
  sizeCalculation: sizeOf,
})
