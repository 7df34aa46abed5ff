export async function doctor(root: string, options: unknown): Promise<void> {
  console.log(root, options);
}
