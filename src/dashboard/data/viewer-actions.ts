/**
 * Whether the guild lists one of these actions for the viewer. A page offers an act only if it does,
 * and so holds no copy of the guild's rules.
 */
export function allows<Action extends string>(
  object: { viewerActions: Action[] },
  ...anyOf: NoInfer<Action>[]
): boolean {
  return anyOf.some((action) => object.viewerActions.includes(action))
}
