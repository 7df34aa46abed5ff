const RIGHT_TO_LEFT =
  /^[\p{scx=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}\p{sc=Hanifi_Rohingya}]/u;

/** By its first word, as a browser decides, or by most words, since a sentence may open with a Latin name. */
export function isRightToLeft(text: string): boolean {
  const directions = (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).map((word) =>
    RIGHT_TO_LEFT.test(word),
  );
  return directions[0] || directions.filter(Boolean).length * 2 > directions.length;
}
