export interface ScoreChange {
  points: number
  createdAt: string
}

export interface ScoreHistory {
  /** The score before the first of the changes. */
  opening: number
  /** The score after each change, oldest first. */
  steps: { time: number; score: number }[]
}

/** Works back from the present score, so that it is right with only the end of the ledger. */
export function scoreHistory(score: number, latest: readonly ScoreChange[]): ScoreHistory {
  const opening = latest.reduce((left, { points }) => left - points, score)
  let running = opening
  const steps = latest.map(({ points, createdAt }) => {
    running += points
    return { time: Date.parse(createdAt), score: running }
  })
  return { opening, steps }
}
