/** Whether two URLs name one guild. `localhost` is 127.0.0.1, and a closing slash does not count. */
export function isSameAddress(one: string, other: string): boolean {
  const numeric = (url: string): string =>
    url.replace(/\/\/localhost(?=:|\/|$)/, '//127.0.0.1').replace(/\/$/, '')
  return numeric(one) === numeric(other)
}
