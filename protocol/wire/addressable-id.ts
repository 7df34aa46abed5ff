/** A browser resolves `.` and `..` in a path, and cannot encode half of a character. */
const UNADDRESSABLE = /^\.\.?$|\p{Surrogate}/gu;

/** `id` if a route can carry it, else a free id like it. */
export function addressableId(id: string, isTaken: (id: string) => boolean): string {
  let addressable = id.replace(UNADDRESSABLE, "_");
  while (addressable !== id && isTaken(addressable)) addressable += "_";
  return addressable;
}
