import type * as generated from './generated/client.js'

export * from './generated/client.js'

// Search terms are matched in the database. Reading them would double the size of these rows.
export type Actor = Omit<generated.Actor, 'searchTerms'>
export type Message = Omit<generated.Message, 'searchTerms'>
export type Quest = Omit<generated.Quest, 'searchTerms'>
